"""The shipped adapters. The engine finds them by entry point and never imports them."""
