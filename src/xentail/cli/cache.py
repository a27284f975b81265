"""`xentail cache`."""

from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def cache(clear: Annotated[bool, typer.Option("--clear", help="Empty it.")] = False) -> None:
    """Show the place and size of your cache of scores, networks and language resources."""
    from xentail.resources.cache import PARTS, cache_folder, clear_cache, prepared_cache, size_of

    folder = cache_folder()
    if folder.is_dir():
        clear_cache() if clear else prepared_cache()
    sizes = {part: size_of(folder / part) for part in PARTS}
    typer.echo(folder)
    for part, size in (sizes | {"in all": sum(sizes.values())}).items():
        typer.echo(f"  {part:12} {size / 1e6:8,.1f} MB")
