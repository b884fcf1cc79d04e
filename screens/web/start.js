// The page as a laptop serves it. The tablet build puts its own start.js in this one's place.

import { startClient } from "./client.js";
import { Lifeline } from "./lifeline.js";

window.WebSocket = Lifeline;
await startClient({ flet: { pyodide: false, webSocketEndpoint: new URL("ws", document.baseURI).pathname } });
