// The page as a laptop serves it. The tablet build puts its own start.js in this one's place.

import { startClient } from "./client.js";
import { hideLoading } from "./loading.js";
import { ReconnectingSocket } from "./reconnect.js";
import { opened } from "./opening.js";

window.WebSocket = ReconnectingSocket;
const flet = { pyodide: false, webSocketEndpoint: new URL("ws", document.baseURI).pathname };
await Promise.all([startClient({ flet }), opened]);
hideLoading();
