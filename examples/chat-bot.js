// The command handler of a chat bot, with one fight for each channel. Try it in a terminal:
//
//   node examples/chat-bot.js
//   !roll 4d6kh3      !odds 2d6      !start      !attack Orc 1      !next      !undo
//
// To go live, call `reply` from your chat library's message event, and keep `fight.save()` somewhere lasting.
import { createInterface } from "node:readline";
import { dice, Fight, roll, TohitError } from "tohit";

const ENCOUNTER = {
  rules: "d12-matrix",
  combatants: [
    { name: "Galaherne", side: "heroes", hp: 14, attack: 4, damage: "1d6", woundBonus: 1 },
    { name: "Orc", side: "foes", count: 2, hp: 8, attack: 3, armour: 2 },
  ],
};

/** Everyone in the channel reads the replies, so neither they nor an error may name one who is hidden. */
const FOR_PLAYERS = { players: true };

const fights = new Map();

/** Does something in a channel's fight, then tells the round so far without the game master's numbers. */
function inFight(work) {
  return (argument, channel) => {
    const fight = fights.get(channel);
    if (!fight) return "No fight is running here. Say !start.";
    work(fight, argument);
    const { round, current } = fight.status(FOR_PLAYERS);
    return `${fight.log({ round, players: true })}\nTurn: ${current ?? "nobody"}`;
  };
}

function rollDice(notation) {
  const { total, faces } = roll({ notation });
  return `${total} (${faces.join(", ")})`;
}

function weighDice(notation) {
  const { min, max, mean } = dice({ notation });
  return `${min} to ${max}, mean ${mean}`;
}

function start(_, channel) {
  fights.set(channel, Fight.start(ENCOUNTER));
  return `Turn: ${fights.get(channel).status(FOR_PLAYERS).current}`;
}

const COMMANDS = new Map([
  ["roll", rollDice],
  ["odds", weighDice],
  ["start", start],
  ["attack", inFight((fight, target) => fight.perform({ do: "act", targets: [target] }, FOR_PLAYERS))],
  ["next", inFight((fight) => fight.perform({ do: "next" }, FOR_PLAYERS))],
  ["undo", inFight((fight) => fight.undo())],
]);

/** The answer to a chat message as plain text, or `undefined` if the message is no command. */
function reply(channel, message) {
  const [, name, argument] = /^!(\w+)\s*(.*)$/.exec(message.trim()) ?? [];
  try {
    return COMMANDS.get(name)?.(argument, channel);
  } catch (error) {
    if (error instanceof TohitError) return error.message;
    throw error;
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const answer = reply("terminal", line);
  if (answer !== undefined) console.log(answer);
}
