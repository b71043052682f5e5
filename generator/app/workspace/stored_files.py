"""The folder's stored files, for the views, which import nothing from `builds`."""

from generator.builds.stored_files import (
    MAX_NAME,
    STORE_LOCK,
    TABLES,
    FileStore,
    StoredFile,
    file_stem,
    numbered_paths,
)

__all__ = [
    "MAX_NAME",
    "STORE_LOCK",
    "TABLES",
    "FileStore",
    "StoredFile",
    "file_stem",
    "numbered_paths",
]
