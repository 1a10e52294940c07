/** The frames of the socket, for any game. They are described in docs/socket.md. */

/** @typedef {{type: string, [field: string]: any}} Move */

/**
 * @typedef {object} Result
 * @property {"played" | "time_called" | "walkover" | "nobody_came"} kind
 * @property {number[][]} games
 * @property {number[]} absent
 * @property {number | null} [winner] At dice, where the highest score need not win.
 */

/**
 * @typedef {"pause" | "resume" | "back" | "call" | "uncall" | "signal" | "say" | "hint"} Asking
 * @typedef {{type: Asking, signal?: string, phrase?: string}} Request
 */

/**
 * @typedef {{type: "hint", seq: number, move: Move | null}
 *   | {type: "signal", seat: number, signal: string}} Word What a game hears beside its views.
 */

/**
 * @typedef {Word
 *   | {type: "said", seat: number, phrase: string}
 *   | {type: "device", seat: number}
 *   | {type: "presence", present: number[], doubled: number[]}} News
 */

/** @typedef {{seat: number | null, due: number[]}} SeatView What every game's view has. */

/**
 * @template [View=unknown]
 * @typedef {object} Table
 * @property {string} key
 * @property {"waiting" | "playing" | "over" | "stopped"} status
 * @property {number[]} present
 * @property {number[]} doubled
 * @property {string[]} players
 * @property {string[]} teams
 * @property {(string | null)[]} bots
 * @property {boolean} friendly
 * @property {{ms: number, of: number} | null} clock
 * @property {{side: number | null} | null} pause
 * @property {number[]} calling
 * @property {Asking[]} may
 * @property {{seat: number, signal: string}[]} signals
 * @property {boolean} time_called
 * @property {number | null} winner
 * @property {Result | null} result
 * @property {number[][]} games
 * @property {View | null} last_game
 * @property {{seat: number, type: string, by?: "clock" | "bot"} | null} last_move
 */

/**
 * @template View
 * @typedef {object} Frame
 * @property {number} seq
 * @property {View} view
 * @property {Move[]} moves
 * @property {boolean} over
 * @property {string} [ack]
 * @property {Table<View>} table
 */

export const TABLE_STOPPED = 4001;
export const TAKEN_OVER = 4002;
export const NOT_SEATED = 4003;
export const TOO_MANY = 4029;
