import type {
  ConfirmUpload,
  CreatedLeague,
  Invitation,
  JoinedLeague,
  League,
  LeagueChange,
  LeagueReport,
  MyLeagues,
  UploadPreview,
} from '@drawbridge/contract';
import { API_PREFIX } from '@drawbridge/contract/constants';
import { withQuery } from '../api/query.ts';
import { request } from '../api/request.ts';
import { siteUrl } from '../shell/base-path.ts';

const at = (...parts: string[]) => siteUrl([API_PREFIX, 'leagues', ...parts].join('/'));
const post = (url: string) => request(url, {});
const remove = (url: string) => request(url, undefined, 'DELETE');

/** The league routes, kept apart from the rest so that only these screens load them. */
export const leaguesApi = {
  mine: () => request<MyLeagues>(at()),
  create: (name: string) => request<CreatedLeague>(at(), { name }),
  invitation: (code: string) => request<Invitation>(at('invitation'), { code }),
  join: (code: string) => request<JoinedLeague>(at('join'), { code }),
  read: (id: string) => request<League>(at(id)),
  leave: (id: string) => post(at(id, 'leave')),

  change: (id: string, change: LeagueChange) => request(at(id), change, 'PATCH'),
  delete: (id: string) => remove(at(id)),
  changeCode: (id: string) => post(at(id, 'code')),
  removeMember: (id: string, player: string) => remove(at(id, 'members', player)),
  readmit: (id: string, player: string) => remove(at(id, 'removed', player)),

  upload: (id: string, file: File) =>
    request<UploadPreview>(withQuery(at(id, 'uploads'), { name: file.name }), file),
  confirm: (id: string, choice: ConfirmUpload) => request(at(id, 'questions'), choice),
  removeQuestions: (id: string) => remove(at(id, 'questions')),
  report: (id: string) => request<LeagueReport>(at(id, 'report')),

  templateUrl: (format: 'xlsx' | 'csv') => withQuery(at('template'), { format }),
  reportUrl: (id: string, part: 'members' | 'questions') => at(id, 'report', `${part}.csv`),
};
