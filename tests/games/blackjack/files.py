"""Rows of cells as the bytes of each kind of file that a table is saved in."""

import io
import json

import openpyxl
import xlwt
from odf import opendocument, table, text

from tests.games.blackjack.charts import as_text


def _typed(cell):
    return int(cell) if str(cell).isdigit() else cell


def _saved(save):
    save(file := io.BytesIO())
    return file.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([_typed(cell) for cell in row])
    return _saved(book.save)


def _xls(rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Mine")
    for down, row in enumerate(rows):
        for across, cell in enumerate(row):
            sheet.write(down, across, _typed(cell))
    return _saved(book.save)


def _ods(rows):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Mine")
    for row in rows:
        sheet.addElement(line := table.TableRow())
        for cell in row:
            line.addElement(box := table.TableCell(valuetype="string"))
            box.addElement(text.P(text=str(cell)))
    book.spreadsheet.addElement(sheet)
    return _saved(book.write)


def _markdown(rows):
    header, *body = [f"| {' | '.join(map(str, row))} |\n" for row in rows]
    return f"# Mine\n\n{header}|{'---|' * len(rows[0])}\n{''.join(body)}".encode()


FORMATS = {
    "csv": lambda rows: as_text(rows).encode("utf-8-sig"),
    "txt": lambda rows: as_text(rows, "\t").encode("utf-16"),
    "md": _markdown,
    "json": lambda rows: json.dumps(
        [dict(zip(rows[0], r, strict=True)) for r in rows[1:]]
    ).encode(),
    "xlsx": lambda rows: workbook(Mine=rows),
    "xls": _xls,
    "ods": _ods,
}
