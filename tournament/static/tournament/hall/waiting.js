/** Asks until the hall screen is there. A timed reload would end on the browser's error page. */

const ASK_MS = 5000;

async function ask() {
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (answer?.ok) {
    location.reload();
  }
}

setInterval(ask, ASK_MS);

export {};
