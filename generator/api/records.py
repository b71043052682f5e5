"""What can be done from a build's record alone: reprints and exports."""

from collections.abc import Sequence
from pathlib import Path

from generator.api.rendering import select_copies
from generator.bank.option_keys import Engine, options_for
from generator.builds.finding import Source, build_folder, find_records, open_record, typed_code
from generator.builds.folder import publish, staging_folder
from generator.builds.history import OUTPUT, REPRINT, engine_of, history
from generator.builds.output import Build, save
from generator.builds.printed import keep_printed_pdf
from generator.errors import StatsheetError
from generator.options import DEFAULTS, QUIET, Listener, Options, allow_only, progress_callback
from generator.record.document import Record
from generator.record.file import load_record
from generator.sheets.paging import apply_layout, notice_cramped
from generator.stats.rounding import usual_decimals
from generator.writers.exports import export_files
from generator.writers.names import slug


def _find_copies(paths: list[Path], wanted: Sequence[str], code: str) -> tuple[Path, Record]:
    """Return a record cut down to these copies, preferring one where they carry the code.

    Classes dealt the same versions share their codes, so each of their records is tried.
    """
    if not wanted:
        return paths[0], open_record(paths[0])
    errors, found = [], []
    for path in paths:
        try:
            found.append((path, select_copies(open_record(path), wanted)))
        except StatsheetError as error:
            errors.append(error)
            continue
        if any(version.code == code for version in found[-1][1].versions):
            return found[-1]
    if not found:
        raise errors[0]
    return found[0]


def _describe_build(record: Record, path: Path) -> str:
    codes = [version.code for version in record.versions]
    listed = f"code {codes[0]}" if len(codes) == 1 else f"codes {', '.join(codes[:5])}"
    whose = f" for {record.plan.class_name}" if record.plan.class_name else ""
    more = ", ..." if codes[5:] else ""
    return f'"{record.title}"{whose}, {listed}{more}, in {path.parent}'


def reprint(
    source: str | Path,
    copy: str | Sequence[str] | None = None,
    options: Options = DEFAULTS,
    listener: Listener = QUIET,
) -> Build:
    """Print a build again, or some of its copies. Of the options, those of layout apply."""
    cause = "a reprint changes only the layout. Edit the quiz instead."
    allow_only(options, options_for("reprint"), cause)
    paths, code = find_records(source), typed_code(source)
    wanted = [copy] if isinstance(copy, str) and copy else list(copy or ())
    path, record = _find_copies(paths, wanted, code)
    if code:
        listener.notice(f"Reprinting {_describe_build(record, path)}.")
        if all(version.code != code for version in record.versions):
            listener.notice(f"{code} is another copy of that quiz, and is not printed.")
        elif not wanted and len(record.copies) > 1:
            listener.notice("That is every copy. Name the code as the copy to print it alone.")
    size = "large" if options.large_print else ""
    steps = (record.versions[0].code, slug(" ".join(wanted)), size)
    folder = options.out or OUTPUT / (REPRINT + "-".join(dict.fromkeys(filter(None, steps))))
    in_place = folder.resolve() == path.parent.resolve()
    if in_place and wanted:
        cause = "That is the build's own folder, and these copies would replace the whole build."
        raise StatsheetError(cause, option="out", remedy="Choose another with {option}.")
    engine = options.engine or engine_of(build_folder(path))
    record = apply_layout(record, options)
    notice_cramped(record, listener)
    made = save(record, folder, engine=engine, listener=listener, listed=in_place)
    if record.layout.scannable and not in_place:
        keep_printed_pdf(build_folder(path), record, (folder / f"{record.kind}.pdf").read_bytes())
    return made


@usual_decimals()
def export(
    source: Source,
    to: str,
    out: str | Path | None = None,
    listener: Listener = QUIET,
    *,
    engine: Engine | None = None,
) -> list[Path]:
    """Write a build in another format, beside its record unless `out` names a file or a folder."""
    paths = find_records(source)
    path = paths[0]
    out = Path(out) if out else None
    folder = out or path.parent
    record = load_record(path)
    if source is None or typed_code(source):
        listener.notice(f"Exporting {_describe_build(record, path)}.")
        listed = {entry.folder for entry in history()}
        if others := [str(each.parent) for each in paths[1:] if each.parent in listed]:
            listener.notice(f"The code is also in {', '.join(others)}. Name a folder to choose.")
    engine = engine or engine_of(build_folder(path))
    step = progress_callback(listener, "Exporting")
    files = export_files(record, to.strip().lower(), listener.notice, engine, step)
    if out and not out.is_dir() and (out.suffix or out.is_file()):
        folder = out.parent
        names = (out.name, f"{out.stem}-key{out.suffix}")
        files = dict(zip(names, files.values(), strict=False))
    with staging_folder(folder) as stage:
        for name, content in files.items():
            (stage / name).write_bytes(content)
        if kept := publish(stage, folder):
            listener.notice(f"What was there under the same name is now in {kept}.")
    return [folder / name for name in files]
