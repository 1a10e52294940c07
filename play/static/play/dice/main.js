/** The live table for letter dice. */

import { sitDown } from "../table/table.js";
import { draw, hear } from "./draw.js";
import { script } from "./script.js";

sitDown({ script, draw, hear });
