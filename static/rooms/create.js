// The form that opens a room.

import { pointAtRefusedField, watchRating } from "./options.js";

const form = document.querySelector(".doorway form");
pointAtRefusedField(form);
watchRating(form);
