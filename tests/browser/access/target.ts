// What is worth taking: a member with a photo and a card, and a teammate who has been invited.

import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { savePhotoFromForm } from '../../../src/lib/server/photos';
import { seeder, type Account, type Tack } from '../support';
import type { TestWeek } from '../support/weeks';
import { mailsTo } from './auth';
import { newAddress } from './guests';

export const TITLE = 'Quietly buy Marmalade Ltd';
const DESCRIPTION = 'Offer nine million';
const NAME = 'Victoria Target';

export class Target {
  member!: Account;
  cardId!: string;
  photo!: string;
  invited!: { id: string; email: string };
  readonly invitationHash = randomUUID();

  private constructor(
    readonly tack: Tack,
    readonly week: TestWeek,
  ) {}

  static async plant(tack: Tack, week: TestWeek): Promise<Target> {
    const target = new Target(tack, week);
    const { admin } = tack;
    const member = (target.member = await tack.enrol(NAME, newAddress()));
    const card = {
      title: TITLE,
      description: DESCRIPTION,
      day: week.days[0],
      assigneeId: member.id,
    };
    [target.cardId] = (await seeder(member.client)([card])) as [string];

    const form = new FormData();
    form.set('photo', await picture());
    await savePhotoFromForm(admin, member, form);
    const { data } = await admin
      .from('members')
      .select('photo')
      .eq('id', member.id)
      .single()
      .throwOnError();
    target.photo = String(data.photo);

    const added = await admin.rpc('add_member', { email: newAddress() }).throwOnError();
    target.invited = (added.data as { member: Target['invited'] }).member;
    const invitation = { member_id: target.invited.id, token_hash: target.invitationHash };
    await admin.rpc('save_invitation', invitation).throwOnError();
    return target;
  }

  /** Which of the things that only members may know are in this text. */
  leaksIn(text: string): string[] {
    const { member, invited, tack } = this;
    const known = [TITLE, DESCRIPTION, NAME, member.email, invited.email, 'Mia Laurent'];
    const leaks = [...known, tack.settings.supabase.secretKey].filter((secret) =>
      text.includes(secret),
    );
    return [...leaks, ...(text.match(/room-[0-9a-f]{8}/) ?? [])];
  }

  /** All that is saved. Its `head` goes up with any write to any card or member. */
  async state(): Promise<unknown> {
    const { admin } = this.tack;
    const photos = admin.storage.from('photos');
    const board = await this.member.client
      .rpc('open_board', { week: this.week.monday, today: this.week.monday })
      .throwOnError();
    const history = await admin
      .from('card_events')
      .select()
      .eq('card_id', this.cardId)
      .order('id')
      .throwOnError();
    const invitation = await admin
      .rpc('read_invitation', { token_hash: this.invitationHash, spend: false })
      .throwOnError();
    const [listed, photo] = await Promise.all([photos.list(), photos.download(this.photo)]);
    if (listed.error || photo.error) throw listed.error ?? photo.error;
    return {
      board: board.data,
      history: history.data,
      invitation: invitation.data,
      photos: listed.data.map(({ name }) => name),
      photo: Buffer.from(await photo.data.arrayBuffer()).toString('base64'),
      mails: (await mailsTo(this.tack, this.invited.email)).length,
    };
  }

  /** The topic for Presence and Broadcast, as if someone had leaked it. */
  async room(): Promise<string> {
    return (await this.tack.admin.from('team').select('room').single().throwOnError()).data.room;
  }

  /** A change that would go through for any member. */
  change(): { id: string; kind: string; cardId: string; done: boolean } {
    return { id: randomUUID(), kind: 'setDone', cardId: this.cardId, done: true };
  }
}

export async function picture(): Promise<File> {
  const create = {
    width: 64,
    height: 64,
    channels: 3,
    background: `#${randomUUID().slice(0, 6)}`,
  } as const;
  const bytes = await sharp({ create }).webp().toBuffer();
  return new File([new Uint8Array(bytes)], 'photo.webp', { type: 'image/webp' });
}
