import type {
  CallArguments,
  ConfirmUpload,
  JoinLeague,
  LeagueChange,
  MemberChange,
  RouteName,
  UploadChoice,
} from '@drawbridge/contract';
import { addressOf, API_PREFIX } from '@drawbridge/contract/constants';
import { callerOf } from '../api/request.ts';
import { siteUrl } from '../shell/base-path.ts';

const root = siteUrl(API_PREFIX);
const call = callerOf(root);
const urlOf = <Name extends RouteName>(name: Name, ...[request]: CallArguments<Name>) =>
  root + addressOf(name, request).path;

/** The league routes, kept apart from the rest so that only these screens load them. */
export const leaguesApi = {
  mine: () => call('GET /leagues'),
  /** Those that the player owns or co-owns. */
  async owned() {
    const { leagues } = await call('GET /leagues');
    return leagues.filter(({ isOwner }) => isOwner);
  },
  create: (name: string) => call('POST /leagues', { body: { name } }),
  invitation: (code: string) => call('POST /leagues/invitation', { body: { code } }),
  join: (body: JoinLeague) => call('POST /leagues/join', { body }),
  read: (id: string) => call('GET /leagues/:id', { params: { id } }),
  leave: (id: string) => call('POST /leagues/:id/leave', { params: { id } }),

  change: (id: string, body: LeagueChange) => call('PATCH /leagues/:id', { params: { id }, body }),
  delete: (id: string) => call('DELETE /leagues/:id', { params: { id } }),
  changeCode: (id: string) => call('POST /leagues/:id/code', { params: { id } }),
  losses: (id: string) => call('GET /leagues/:id/losses', { params: { id } }),
  myLosses: () => call('GET /me/losses'),
  handOn: (id: string, player: string) =>
    call('POST /leagues/:id/owner', { params: { id }, body: { player } }),
  changeMember: (id: string, player: string, body: MemberChange) =>
    call('PATCH /leagues/:id/members/:player', { params: { id, player }, body }),
  seatCode: (id: string, player: string) =>
    call('POST /leagues/:id/members/:player/seat-code', { params: { id, player } }),
  removeMember: (id: string, player: string) =>
    call('DELETE /leagues/:id/members/:player', { params: { id, player } }),
  readmit: (id: string, player: string) =>
    call('DELETE /leagues/:id/removed/:player', { params: { id, player } }),

  chooseSet: (id: string, set: string) =>
    call('POST /leagues/:id/set', { params: { id }, body: { set } }),
  keepSet: (id: string) => call('POST /leagues/:id/set/keep', { params: { id } }),
  upload: (id: string, file: File, choice: UploadChoice) =>
    call('POST /leagues/:id/uploads', {
      params: { id },
      query: { name: file.name, ...choice },
      body: file,
    }),
  confirm: (id: string, body: ConfirmUpload) =>
    call('POST /leagues/:id/questions', { params: { id }, body }),
  removeQuestions: (id: string) => call('DELETE /leagues/:id/questions', { params: { id } }),
  report: (id: string) => call('GET /leagues/:id/report', { params: { id } }),

  templateUrl: (format: 'xlsx' | 'csv') => urlOf('GET /leagues/template', { query: { format } }),
  reportUrl: (id: string, part: 'members' | 'questions') =>
    urlOf(`GET /leagues/:id/report/${part}.csv`, { params: { id } }),
};
