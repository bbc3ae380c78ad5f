"""An unofficial workbench to author, validate and play-test scenarios for *Undaunted: North Africa*.

Only the names in `__all__` are public. `__init__.pyi` lists them; each is imported when first used, so that a command
or a worker process does not pay for widgets and charts.
"""

import lazy_loader

from workbench import native

native.choose_engine()

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
