// Leads from /g/ID and /t/ID to the page. An HTTP redirect would lose an invite in the fragment.

const [letter, id] = location.pathname.split("/").slice(-2);
const parts = [location.search, location.hash].map((part) => part.replace(/^[#?]+/, ""));
const query = parts.filter(Boolean).join("&");
const screen = letter === "t" ? "tournament" : new URLSearchParams(query).has("at") ? "study" : "game";
location.replace(`../#/${screen}/${id}${query && `?${query}`}`);
