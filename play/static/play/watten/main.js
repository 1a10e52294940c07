/** The live table for Watten. */

import { sitDown } from "../table/table.js";
import { draw, hear } from "./draw.js";
import { script } from "./script.js";

sitDown({ script, draw, hear });
