"""The audit."""

import flet as ft

from companion.audit import audit
from screens.drawing import component
from screens.pages.frame import page_frame
from screens.window import Window


@component
def audit_page(window: Window) -> ft.Control:
    return page_frame(window, "Audit", [ft.Text(audit(window.table.ledger).as_text())])
