import { z } from 'zod';

export const memberChangeSchema = z
  .strictObject({ name: z.string().describe('Their name in the league'), isCoOwner: z.boolean() })
  .partial();
export type MemberChange = z.infer<typeof memberChangeSchema>;

export const seatCodeSchema = z.object({ code: z.string(), expiresAt: z.iso.datetime() });
export type SeatCode = z.infer<typeof seatCodeSchema>;

export const markHolderSchema = z.object({
  name: z.string(),
  marks: z.int().describe('How many assignments they have begun'),
});
export type MarkHolder = z.infer<typeof markHolderSchema>;

export const leagueLossesSchema = z.object({
  holders: z.array(markHolderSchema).describe('Who has marks, former members included'),
});

const league = z.object({ id: z.uuid(), name: z.string() });

export const playerLossesSchema = z.object({
  deleted: z
    .array(league.extend({ otherMembers: z.int(), ...leagueLossesSchema.shape }))
    .describe('The leagues that go with the player'),
  passedOn: z
    .array(league.extend({ heir: z.string() }))
    .describe('The leagues that stay, each with the co-owner who gets it'),
  ownMarks: z.array(league.extend({ marks: z.int() })).describe("In other players' leagues"),
});
export type PlayerLosses = z.infer<typeof playerLossesSchema>;
