"""Rows as an Excel workbook of one sheet. A library for it would be one more for a tablet to download."""

import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from html import escape
from string import ascii_uppercase
from zipfile import ZIP_DEFLATED, ZipFile

from companion.work import Work

Cell = str | int | datetime

_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f"{_SCHEMAS}/spreadsheetml/2006/main"
_RELATIONS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_DAY_ZERO = datetime(1899, 12, 30)
# What XML cannot hold is written _xHHHH_, and so is the underscore of text that already looks like that.
_UNWRITABLE = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def _relations(**targets: str) -> str:
    links = "".join(
        f'<Relationship Id="{kind}" Type="{_RELATIONS}/{kind}" Target="{target}"/>'
        for kind, target in targets.items()
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{links}</Relationships>'


_FIXED_PARTS = {
    "[Content_Types].xml": f"""<Types xmlns="{_SCHEMAS}/package/2006/content-types">
        <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
        <Default Extension="xml" ContentType="application/xml"/>
        <Override PartName="/xl/workbook.xml" ContentType="{_TYPE}.sheet.main+xml"/>
        <Override PartName="/xl/worksheets/sheet1.xml" ContentType="{_TYPE}.worksheet+xml"/>
        <Override PartName="/xl/styles.xml" ContentType="{_TYPE}.styles+xml"/>
    </Types>""",
    "_rels/.rels": _relations(officeDocument="xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": _relations(worksheet="worksheets/sheet1.xml", styles="styles.xml"),
    "xl/workbook.xml": f"""<workbook xmlns="{_MAIN}" xmlns:r="{_RELATIONS}">
        <bookViews><workbookView/></bookViews>
        <sheets><sheet name="Ledger" sheetId="1" r:id="worksheet"/></sheets>
    </workbook>""",
    # Style 1 is a date and time.
    "xl/styles.xml": f"""<styleSheet xmlns="{_MAIN}">
        <numFmts><numFmt numFmtId="164" formatCode="yyyy-mm-dd hh:mm:ss"/></numFmts>
        <fonts><font><sz val="11"/><name val="Calibri"/></font></fonts>
        <fills>
            <fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>
        </fills>
        <borders><border/></borders>
        <cellStyleXfs><xf/></cellStyleXfs>
        <cellXfs><xf xfId="0"/><xf xfId="0" numFmtId="164" applyNumberFormat="1"/></cellXfs>
        <cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
    </styleSheet>""",
}


def packing(widths: Mapping[str, int], rows: Iterable[Sequence[Cell]]) -> Work[bytes]:
    """`widths` has each column's heading, and how many characters wide it is."""
    columns = "".join(
        f'<col min="{number}" max="{number}" width="{width}" customWidth="1"/>'
        for number, width in enumerate(widths.values(), 1)
    )
    top = f"""{_DECLARATION}<worksheet xmlns="{_MAIN}">
        <sheetViews><sheetView workbookViewId="0">
            <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>
        </sheetView></sheetViews>
        <cols>{columns}</cols><sheetData>{_row(1, list(widths))}"""
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as package:
        for name, part in _FIXED_PARTS.items():
            package.writestr(name, _DECLARATION + part)
        with package.open("xl/worksheets/sheet1.xml", "w") as sheet:
            sheet.write(top.encode())
            for number, row in enumerate(rows, 2):
                sheet.write(_row(number, row).encode())
                yield
            sheet.write(b"</sheetData></worksheet>")
    return data.getvalue()


def _row(number: int, row: Sequence[Cell]) -> str:
    cells = (_cell(f"{ascii_uppercase[index]}{number}", cell) for index, cell in enumerate(row) if cell != "")
    return f'<row r="{number}">{"".join(cells)}</row>'


def _cell(place: str, cell: Cell) -> str:
    if isinstance(cell, datetime):
        return f'<c r="{place}" s="1"><v>{(cell - _DAY_ZERO) / timedelta(days=1)}</v></c>'
    if isinstance(cell, int):
        return f'<c r="{place}"><v>{cell}</v></c>'
    text = escape(_UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", cell), quote=False)
    return f'<c r="{place}" t="inlineStr"><is><t>{text}</t></is></c>'
