"""Help, and complaints about a command line, in the user's language."""

from collections.abc import Iterable, Mapping

from cyclopts import App, Argument, CycloptsError
from cyclopts import exceptions as slips

from workbench.model.values import shown
from workbench.text.messages import Message, msg, nearest, plural, suggesting, tr, word

Rows = Iterable[tuple[str, object]]


def arguments_of(app: App, command: str) -> list[Argument]:
    found = app[command].assemble_argument_collection(default_parameter=app.default_parameter)
    return [argument for argument in found if argument.show]


def help_of(argument: Argument) -> Message:
    return Message(" ".join((argument.parameter.help or "").split()))


def print_overview(summaries: Mapping[str, Message]) -> None:
    helping = msg("Show this help. After a command, list its options.")
    options = [("--help", helping), ("--version", msg("Show the version."))]
    summary = msg("Author, validate and play-test scenarios for Undaunted: North Africa. Unofficial.")
    _print_page(tr("COMMAND"), summary, {msg("Commands"): summaries.items(), msg("Options"): options})


def print_help(app: App, command: str, summary: Message) -> None:
    arguments = arguments_of(app, command)
    places = [each for each in arguments if not _is_option(each)]
    options = [each for each in arguments if _is_option(each)]
    usage = " ".join([command, *map(_typed, places), *(["[OPTIONS]"] if options else [])])
    sections: dict[Message, Rows] = {msg("Arguments"): [(each.name, help_of(each)) for each in places]}
    sections[msg("Options")] = [(_typed(each), _with_default(each)) for each in options]
    _print_page(usage, summary, sections)


def _is_option(argument: Argument) -> bool:
    return argument.name.startswith("-")


def _typed(argument: Argument) -> str:
    """How an argument stands on a command line."""
    name: str = argument.name
    count, many = argument.token_count()
    if _is_option(argument):
        value = "N" if argument.hint in (int, float, int | None, float | None) else tr("VALUE")
        return " ".join([name, *[value] * count]) + ("..." if many else "")
    if argument.required or name.startswith("["):
        return name
    return f"{name}..." if many else f"[{name}]"


def _with_default(option: Argument) -> Message:
    default = option.field_info.default
    if option.required or default is None or default is False:
        return help_of(option)
    value = " ".join(map(str, default)) if isinstance(default, tuple) else default
    return msg("{help} The default is {value}.", help=help_of(option), value=value)


def _print_page(usage: str, summary: Message, sections: Mapping[Message, Rows]) -> None:
    from rich.console import Console
    from rich.table import Table

    console = Console(markup=False, highlight=False, emoji=False)
    console.print(tr("Usage: workbench {words}", words=usage), style="bold")
    console.print(f"\n{summary}")
    for title, rows in sections.items():
        table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
        table.add_column(style="cyan", no_wrap=True)
        for name, text in rows:
            table.add_row(name, word(text))
        if table.row_count:
            console.print(f"\n{title}", style="bold")
            console.print(table)
    console.print(f"\n{tr('Any command takes --language en or --language fr.')}")


def complaint(error: CycloptsError) -> Message:
    command = " ".join(["workbench", *(error.command_chain or ())])
    return msg('{text} See "{command} --help".', text=_slip(error), command=command)


def _slip(error: CycloptsError) -> Message | str:
    argument = error.argument
    if isinstance(error, slips.UnknownOptionError):
        typed = (error.token.keyword or error.token.value).partition("=")[0]
        known = (each.name for each in error.argument_collection if _is_option(each))
        return suggesting(msg("There is no option {name}.", name=shown(typed)), nearest(typed, known))
    if isinstance(error, slips.UnusedCliTokensError):
        extra = shown(" ".join(error.unused_tokens or ()))
        return msg("There is no place for {words}. A name that holds a space needs quotes.", words=extra)
    if isinstance(error, slips.RepeatArgumentError):
        return msg("{name} is given twice.", name=error.token.keyword)
    if argument and isinstance(error, slips.MissingArgumentError):
        if not _is_option(argument):
            return msg("{name} is missing.", name=argument.name)
        count, _ = argument.token_count()
        return plural("{name} needs {n} value.", "{name} needs {n} values.", count, name=argument.name)
    if argument and isinstance(error, slips.CoercionError) and error.token:
        return msg("{name} cannot be {value}.", name=argument.name, value=shown(error.token.value))
    error.verbose = False
    return str(error).strip()
