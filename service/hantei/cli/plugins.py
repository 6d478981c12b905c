"""Rulesets as the command line meets them."""

from typing import Any

import click

from hantei import registry


class WithPluginCommands(click.Group):
    """Plug-ins are loaded only when they are needed, so that a broken one does not stop a backup."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({*self.commands, *_plugin_commands()})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return self.commands.get(cmd_name) or _plugin_commands().get(cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except registry.PluginError as error:
            raise click.ClickException(str(error)) from None


def _plugin_commands() -> dict[str, click.Command]:
    try:
        rulesets = registry.load().values()
    except registry.PluginError as error:
        raise click.ClickException(str(error)) from None
    return {str(command.name): command for ruleset in rulesets for command in ruleset.cli_commands}
