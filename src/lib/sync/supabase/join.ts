import type { REALTIME_SUBSCRIBE_STATES, RealtimeChannel } from '@supabase/realtime-js';

/**
 * Subscribes, and makes up for a gap in realtime-js: it passes a new token only to channels that
 * have joined. One that was still joining would keep the old token, and close when that expires.
 */
export function join(
  channel: RealtimeChannel,
  onStatus: (status: REALTIME_SUBSCRIBE_STATES) => void,
): void {
  const realtime = channel.socket;
  const joinedWith = realtime.accessTokenValue;
  channel.subscribe((status) => {
    if (status === 'SUBSCRIBED' && realtime.accessTokenValue !== joinedWith) {
      // The client sends a token only when it differs from this one.
      realtime.accessTokenValue = joinedWith;
      void realtime.setAuth();
    }
    onStatus(status);
  });
}
