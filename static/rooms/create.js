// The form that opens a room.

import { find } from "../dom.js";
import { pointAtRefusedField, watchRating } from "./options.js";

const form = find(find(document, ".doorway"), "form");
pointAtRefusedField(form);
watchRating(form);
