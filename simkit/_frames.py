"""Writing data frames as CSV or Parquet."""

import io
from pathlib import Path

import polars as pl

from simkit._files import save_bytes

_FORMULA = r"^\s*[=+\-@]|^[\t\r]"


def _inert(text: pl.Expr) -> pl.Expr:
    """Spreadsheets run a cell that starts like a formula, unless an apostrophe comes first."""
    risky = text.str.contains(_FORMULA) & text.cast(pl.Float64, strict=False).is_null()
    return pl.when(risky).then("'" + text).otherwise(text)


def save_frame(frame: pl.DataFrame, path: str | Path) -> None:
    file = io.BytesIO()
    if str(path).lower().endswith(".parquet"):
        frame.write_parquet(file)
    else:
        texts = [name for name, kind in frame.schema.items() if kind == pl.String]
        frame.with_columns(_inert(pl.col(name)).alias(name) for name in texts).write_csv(file)
    content = file.getvalue()
    if not str(path).lower().endswith(".parquet") and not content.isascii():
        content = b"\xef\xbb\xbf" + content  # or Excel misreads the accents
    save_bytes(path, content)
