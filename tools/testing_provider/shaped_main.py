"""Serves a second provider, whose resources are those of `shaped.py`."""

if __name__ == "__main__":
    if not __package__:
        from main import launch_as_module  # type: ignore[import-not-found]

        launch_as_module("shaped_main")
    from .main import serve
    from .provider import ShapedProvider

    serve(ShapedProvider())
