import type { Command } from "commander";
import { defineActions } from "../fight/action-commands.js";
import { defineEdits } from "../fight/edit-commands.js";
import { defineHistory, defineOpening } from "../fight/file-commands.js";

const EXAMPLE = `
Example:
  tohit fight start night.json thac0
  tohit fight attack night.json Ogre --by Aino
  tohit fight next night.json
  tohit fight log night.json --format markdown`;

export function define(command: Command): void {
  command.description("run a fight that is kept in a file").addHelpText("after", EXAMPLE);
  for (const defineSome of [defineOpening, defineActions, defineEdits, defineHistory]) defineSome(command);
}
