/** The live table for letter dice. */

import { sitDown } from "../table/table.js";
import { draw, hear } from "./draw.js";
import { script } from "./script.js";
import { timeOutText } from "./wording.js";

sitDown({ script, draw, hear, timeOutText });
