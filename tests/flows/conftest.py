from tests.screens.conftest import at

__all__ = ["at"]
