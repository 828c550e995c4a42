from tests.web.serving import serve

__all__ = ["serve"]
