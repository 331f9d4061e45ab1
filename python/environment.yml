# The tools that python/check runs.
channels: [conda-forge, nodefaults]
dependencies: [python=3.12, pip, python-build, hatchling, numpy, dask-core, distributed, pytest, ruff, mypy, pyarrow, twine, auditwheel]
