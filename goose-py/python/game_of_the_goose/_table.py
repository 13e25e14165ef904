"""One table, as plain text and as HTML."""

import html
import re
from dataclasses import dataclass

# Controls, line breaks, and what UTF-8 or XML cannot hold.
UNSHOWABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def one_line(text: str) -> str:
    return UNSHOWABLE.sub(" ", text)


def escape(text: str) -> str:
    return html.escape(one_line(text))


def percent(share: float) -> str:
    return "<0.01%" if 0 < share < 0.00005 else f"{share:.2%}"


@dataclass(frozen=True)
class Table:
    """The first row holds the headings, and the first column the rows' names."""

    title: str
    rows: list[list[str]]
    warnings: list[str]
    notes: list[str]

    def text(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self.rows, strict=True)]
        lines = [
            "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip()
            for name, *cells in self.rows
        ]
        return "\n".join(map(one_line, [self.title, *self.warnings, *lines, *self.notes]))

    def html(self) -> str:
        head, *body = self.rows
        return "".join(
            [
                # These classes keep a notebook from reading a name's dollar signs as mathematics.
                '<div class="tex2jax_ignore mathjax_ignore">',
                f"<p><strong>{escape(self.title)}</strong></p>",
                *(f"<p><strong>&#9888; {escape(line)}</strong></p>" for line in self.warnings),
                '<table style="margin-left:0;font-variant-numeric:tabular-nums">',
                f"<thead>{html_row(head, 'th')}</thead><tbody>",
                *(html_row(row, "td") for row in body),
                "</tbody></table>",
                *(f"<p><small>{escape(line)}</small></p>" for line in self.notes),
                "</div>",
            ]
        )


def html_row(row: list[str], tag: str) -> str:
    name, *cells = map(escape, row)
    rest = "".join(f'<{tag} style="text-align:right">{cell}</{tag}>' for cell in cells)
    return f'<tr><th style="text-align:left">{name}</th>{rest}</tr>'
