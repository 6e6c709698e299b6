from engine.conftest import launch

__all__ = ["launch"]
