// The form that opens a room.

import { find } from "../dom.js";
import { offerStyles, pointAtRefusedField, rememberHouseRules, watchRating } from "./options.js";

const form = find(find(document, ".doorway"), "form");
pointAtRefusedField(form);
rememberHouseRules(form);
offerStyles(form);
watchRating(form);
