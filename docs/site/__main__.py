"""Build the site in .site/, and serve it on localhost."""

import shutil
import subprocess
import sys
from contextlib import suppress

import click

from docs.site import bundles, pages, playgrounds, runtime, scripts, tables, theme
from docs.site.folders import LIVE, ROOT, SITE
from docs.site.server import server


def build() -> None:
    if not shutil.which("node") or not shutil.which("npm"):
        raise click.ClickException("building the site needs Node.js 20 or newer, with npm")
    click.echo("Installing the page's packages")
    scripts.install()
    click.echo("Building the cube's tables")
    kept = tables.built()
    click.echo("Writing the pages")
    pages.stage()
    zensical = [sys.executable, "-m", "zensical", "build", "--strict", "--clean"]
    subprocess.run([*zensical, "--config-file", ".zensical.toml"], cwd=ROOT, check=True)
    playgrounds.add_short_addresses()
    click.echo("Compiling Python for the browser")
    theme.finish(scripts.bundle(runtime.write(), bundles.write(kept)))
    licences = runtime.licences() + scripts.licences() + bundles.licences()
    (LIVE / "licences.txt").write_text(licences, "utf-8")


@click.command(help=__doc__)
@click.option("--port", default=8000, show_default=True)
@click.option("--serve/--no-serve", default=True)
def main(port: int, serve: bool) -> None:
    try:
        build()
        if serve:
            with server(SITE, port) as serving, suppress(KeyboardInterrupt):
                click.echo(f"Serving http://localhost:{serving.server_port}/ until Ctrl-C")
                serving.serve_forever()
    except (subprocess.CalledProcessError, OSError) as error:
        raise click.ClickException(str(error)) from None


main()
