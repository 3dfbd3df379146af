export const InvitePage = () => null;
