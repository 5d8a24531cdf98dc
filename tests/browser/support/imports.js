// Games whose secrets a test chooses, brought in through the history's import.

import { see } from "./browser.js";

/** The id that `importGames` gives the game at this index. @param {number} index */
export function gameId(index) {
  return `${index}`.padStart(12, "0");
}

/** @param {object} content */
export function jsonFile(content) {
  return { name: "games.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(content)) };
}

/** Imports on the History page. A game is solo 1A2B and counts, unless it says otherwise. @param {import("./browser.js").Page} page @param {object[]} games */
export async function importGames(page, games) {
  const saved = games.map(({ counted = true, ...given }, index) => {
    const game = { rules: {}, mode: "solo", seats: 1, first: 0, tries: null, secret: null, ...given };
    const time = new Date(1e12 + index * 1e6).toISOString();
    return { id: gameId(index), started: time, updated: time, seat: 0, players: [], counted, game };
  });
  await page.setInputFiles("#import", jsonFile({ format: 1, games: saved }));
  await see(page, "#imported", new RegExp(`\\b${games.length}\\b`));
}
