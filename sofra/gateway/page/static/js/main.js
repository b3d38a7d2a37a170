// Starts each part of the page.

import { startAbout } from "./about.js";
import { startBookings } from "./booking/bookings.js";
import { startChat } from "./chat/chat.js";
import { startMap } from "./map/map.js";
import { startChips } from "./search/chips.js";
import { startLinks } from "./search/links.js";
import { startSearch } from "./search/search.js";
import { icon } from "./ui/icons.js";
import { startSheet } from "./ui/sheet.js";
import { startCompare } from "./venues/compare.js";
import { startResults } from "./venues/results.js";
import { startVenue } from "./venues/venue.js";

for (const element of document.querySelectorAll("[data-icon]")) element.prepend(icon(element.dataset.icon));

startSheet();
startMap();
startChips();
startResults();
startVenue();
startCompare();
startChat();
startBookings();
startAbout();
startSearch();
startLinks();
