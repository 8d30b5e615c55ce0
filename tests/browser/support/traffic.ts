import type { Page } from '@playwright/test';

/** What has crossed a page's Realtime socket. Broadcasts are its only binary frames. */
export interface Traffic {
  broadcastsSent: number;
  broadcastsHeard: number;
  /** The name of each event in a text frame, in order. */
  sent: string[];
  heard: string[];
}

/** Starts counting. Call it before the page opens. */
export function watchTraffic(page: Page): Traffic {
  const traffic: Traffic = { broadcastsSent: 0, broadcastsHeard: 0, sent: [], heard: [] };
  page.on('websocket', (socket) => {
    socket.on('framesent', ({ payload }) => {
      if (typeof payload === 'string') traffic.sent.push(eventOf(payload));
      else traffic.broadcastsSent++;
    });
    socket.on('framereceived', ({ payload }) => {
      if (typeof payload === 'string') traffic.heard.push(eventOf(payload));
      else traffic.broadcastsHeard++;
    });
  });
  return traffic;
}

interface Tap {
  /** How often the page has tracked its Presence. */
  tracks: number;
  losesBroadcasts: boolean;
  /** Repeats the page's Presence call until the server closes the channel for it. */
  passPresenceLimit(): void;
}

/** Stands between a page and its Realtime socket. Call it before the page opens. */
export async function tapSocket(page: Page): Promise<Tap> {
  const tap: Tap = { tracks: 0, losesBroadcasts: false, passPresenceLimit: () => undefined };
  await page.routeWebSocket(/\/realtime\//, (client) => {
    const server = client.connectToServer();
    client.onMessage((frame) => {
      if (typeof frame !== 'string' && tap.losesBroadcasts) return;
      server.send(frame);
      if (typeof frame !== 'string' || eventOf(frame) !== 'presence') return;
      tap.tracks++;
      tap.passPresenceLimit = () => Array.from({ length: 5 }, () => server.send(frame));
    });
  });
  return tap;
}

function eventOf(frame: string): string {
  return (JSON.parse(frame) as [string, string, string, string])[3];
}
