/** The frames of the socket, for any game. They are described in docs/socket.md. */

/** @typedef {{type: string, [field: string]: string | number}} Move */

/**
 * @typedef {object} Result
 * @property {"played" | "time_called" | "walkover" | "nobody_came"} kind
 * @property {number[][]} games
 * @property {number[]} absent
 */

/**
 * @template View
 * @typedef {object} Frame
 * @property {number} seq
 * @property {View} view
 * @property {Move[]} moves
 * @property {boolean} over
 * @property {string} [ack]
 * @property {object} table
 * @property {"waiting" | "playing" | "over" | "stopped"} table.status
 * @property {number[]} table.present
 * @property {string[]} table.players
 * @property {string[]} table.teams
 * @property {boolean} table.time_called
 * @property {Result | null} table.result
 * @property {number[][]} table.games
 * @property {View | null} table.last_game
 * @property {{seat: number, type: string} | null} table.last_move
 */

export const TABLE_STOPPED = 4001;
export const NOT_SEATED = 4003;
