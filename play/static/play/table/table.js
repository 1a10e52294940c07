/** Seats a player at a table of any game: frames come in, are paced, and the game draws them. */

import { connectAlerts } from "./alerts.js";
import { announce } from "./announcer.js";
import { Connection } from "./connection.js";
import { find } from "./elements.js";
import { Pacer } from "./pacer.js";
import { connectPanels } from "./panels.js";
import { NOT_SEATED, TABLE_STOPPED } from "./protocol.js";
import { showResult } from "./result.js";
import * as room from "./room.js";
import { seating } from "./seating.js";

/** @import { Frame, Move, Request, Table, Word } from "./protocol.js" */
/** @import { Deadline } from "./clock.js" */

/**
 * @typedef {object} Scene
 * @property {number} hold How many milliseconds it stays, if another follows.
 * @property {number[][]} games The finished games, as the tournament books them.
 * @property {string} [news] What has just happened, for screen readers.
 */

/**
 * @typedef {object} Moment What holds while a scene is shown.
 * @property {boolean} isLatest Whether the scene is the table's present state.
 * @property {boolean} isSending Whether a move is on its way.
 * @property {Move[]} moves None, unless the scene is the latest and no move is on its way.
 * @property {number[]} present
 * @property {string} refusal The error code of the move just refused, or "".
 * @property {(move: Move) => void} send
 * @property {() => void} skip
 * @property {Table} table The latest frame's, even while an earlier scene is shown.
 * @property {Deadline | null} clock The latest frame's; `null` during a pause.
 * @property {(request: Request) => void} ask
 */

/**
 * @template {{seat: number | null}} View
 * @template {Scene} S
 * @param {object} game
 * @param {(before: Frame<View> | null, frame: Frame<View>) => S[]} game.script
 *   The scenes that lead from one frame to the next. The last shows the new frame as it is.
 * @param {(scene: S, moment: Moment) => void} game.draw
 * @param {(word: Word) => void} [game.hear]
 */
export function sitDown({ script, draw, hear }) {
  /** @type {Frame<View> | null} */
  let latest = null;
  /** @type {{scene: S, isLatest: boolean} | null} */
  let shown = null;
  /** @type {number[]} */
  let present = [];
  let refusal = "";
  /** @type {Deadline | null} */
  let clock = null;
  let isDismissed = false;

  /** @type {Pacer<S>} */
  const pacer = new Pacer((scene, isLatest) => {
    if (isDismissed) return;
    shown = { scene, isLatest };
    room.showGames(scene.games);
    if (isLatest && latest?.over) return showResult(latest.table, scene.games);
    room.showStage("game");
    if (scene.news) announce(scene.news);
    redraw();
  });

  /** @type {Connection<View>} */
  const connection = new Connection(seating.socket, {
    view(frame) {
      if (frame.table.status === "stopped") return dismiss(TABLE_STOPPED);
      // The seats were swapped while this page had no line, so all that it was told is old.
      if (frame.view.seat !== seating.seat) return location.reload();
      room.showNames(frame.table);
      room.showTime(frame.table.time_called);
      present = frame.table.present;
      room.showPresence(present);
      if (frame.table.status === "waiting") return room.showStage("lobby");
      if (frame.over) connection.end();
      const before = latest;
      latest = frame;
      const left = frame.table.pause ? null : frame.table.clock;
      clock = left ? { endsAt: performance.now() + left.ms, of: left.of } : null;
      document.body.dataset.seq = String(frame.seq);
      if (before?.seq === frame.seq && before.over === frame.over) return redraw();
      refusal = "";
      pacer.add(script(before, frame));
    },
    presence(seats) {
      present = seats;
      room.showPresence(present);
      redraw();
    },
    refused(code) {
      refusal = code;
      redraw();
    },
    word: (word) => hear?.(word),
    line: room.showLine,
    dismissed: dismiss,
  });

  function redraw() {
    if (!shown || !latest || document.body.dataset.stage !== "game") return;
    const { scene, isLatest } = shown;
    const { isSending } = connection;
    const moves = isLatest && !isSending ? latest.moves : [];
    find("#game").dataset.state = isSending ? "sending" : isLatest ? "latest" : "behind";
    draw(scene, {
      isLatest,
      isSending,
      moves,
      present,
      refusal,
      send,
      skip: () => pacer.skip(),
      table: latest.table,
      clock,
      ask: (request) => connection.ask(request),
    });
  }

  /** @param {Move} move */
  function send(move) {
    refusal = "";
    connection.move(move);
    redraw();
  }

  /** @param {number} code */
  function dismiss(code) {
    isDismissed = true;
    connection.end();
    room.showDismissal(
      code === NOT_SEATED
        ? gettext("This seat is no longer yours. Your page says where you play.")
        : gettext("The organizers have stopped this table. Your page says what comes next."),
    );
  }

  connectPanels();
  connectAlerts();
  room.whenReady(() => connection.open());
}
