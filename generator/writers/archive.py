"""Zip files whose bytes depend on their content alone."""

from collections.abc import Iterable
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def zip_files(files: Iterable[tuple[str, bytes]]) -> bytes:
    archive = BytesIO()
    with ZipFile(archive, "w") as bundle:
        for name, content in files:
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            bundle.writestr(entry, content, ZIP_DEFLATED)
    return archive.getvalue()
