"""The templates and stories that a quiz keeps in its record, and reading them from there."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from generator.bank.library import Bank
from generator.bank.shipped import shared_part_files
from generator.bank.template import Template, parse_template
from generator.bank.yamlfile import read_yaml
from generator.files import TEMPLATES, override_files
from generator.record.plan import KeptFile
from generator.topics.functions import vocabulary

KeptFiles = tuple[KeptFile, ...]


def template_files(bank: Bank, template: Template) -> KeptFiles:
    """Return the template's file, and then the shared parts and pictures that it names."""
    path = Path(template.place.file)
    sources, shipped = bank.sources.get(path, {}), bank.is_shipped(path)
    folder = path.parent.resolve()
    kept = []
    for source, content in sources.items():
        if source in shared_part_files().values() or (shipped and source == path):
            kept.append(KeptFile(source.relative_to(TEMPLATES).as_posix(), content, shipped=True))
        elif source == path:
            kept.append(KeptFile(path.name, content))
        elif source.resolve().is_relative_to(folder):
            kept.append(KeptFile(source.resolve().relative_to(folder).as_posix(), content))
    return tuple(kept)


def story_files(bank: Bank) -> KeptFiles:
    return tuple(KeptFile(path.name, content) for path, content in bank.story_files.items())


@lru_cache(maxsize=256)
def load_kept_template(files: KeptFiles, file: str) -> Template:
    """Return the template in these files. `file` is where a teacher's own was."""
    bank = Bank(vocabulary())
    folder = (Path(file) if file else TEMPLATES / files[0].name).parent
    contents = {(TEMPLATES if f.shipped else folder) / f.name: f.content for f in files}
    path = next(iter(contents))
    if bank.is_shipped(path) and _are_current(contents):
        return bank.load(path)
    with override_files(contents):
        return parse_template(*read_yaml(path), bank.vocabulary)


def _are_current(contents: Mapping[Path, bytes]) -> bool:
    """Say whether the shipped files are as they were kept, and so need not be parsed again."""
    return all(
        path.resolve().is_relative_to(TEMPLATES.resolve())
        and path.is_file()
        and path.read_bytes() == content
        for path, content in contents.items()
    )


def bank_with_stories(files: Sequence[KeptFile]) -> Bank:
    """Return the shipped bank, with these stories beside its own."""
    # Files from different folders may have had one name.
    contents = {Path(str(at), each.name): each.content for at, each in enumerate(files)}
    bank = Bank(vocabulary())
    with override_files(contents):
        bank.add(contents)
    return bank
