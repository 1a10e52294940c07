/** The live table for Watten. */

import { Witness } from "../seals/witness.js";
import { sitDown } from "../table/table.js";
import { draw, hear } from "./draw.js";
import { script } from "./script.js";

sitDown({ script, draw, hear, witness: new Witness() });
