"""With GREYWING_TEST_LAG, all that a page waits for comes late, as on a busy machine."""

import os
import random
import time

from macros.publish.server import StaticHandler

MOST_MS = int(os.environ.get("GREYWING_TEST_LAG", "0"))
# Each source keeps its order, as it really does. A test's own clock does not hold `postTask`.
LATE_ANSWERS = """(most) => {
    const lines = {};
    const late = (source) => {
        const delay = scheduler.postTask(() => {}, { delay: Math.random() * most });
        return (lines[source] = Promise.all([lines[source], delay]).then(() => {}));
    };
    const { databases } = IDBFactory.prototype;
    IDBFactory.prototype.databases = function () {
        return databases.call(this).finally(() => late("storage"));
    };
    const { addEventListener } = EventTarget.prototype;
    IDBTransaction.prototype.addEventListener = function (type, listener) {
        addEventListener.call(this, type, (event) => late("storage").then(() => listener(event)));
    };
    for (const Sender of [Worker, BroadcastChannel]) {
        const { postMessage } = Sender.prototype;
        Sender.prototype.postMessage = function (message) {
            late(Sender.name).then(() => postMessage.call(this, message));
        };
    }
    for (const name of self.Clipboard ? ["write", "writeText"] : []) {
        const write = Clipboard.prototype[name];
        Clipboard.prototype[name] = function (content) {
            return late("clipboard").then(() => write.call(this, content));
        };
    }
}"""


def slow_down(context):
    if MOST_MS:
        context.add_init_script(f"({LATE_ANSWERS})({MOST_MS})")


class SlowHandler(StaticHandler):
    def send_head(self):
        time.sleep(random.uniform(0, MOST_MS / 1000))
        return super().send_head()
