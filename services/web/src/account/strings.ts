import { defineStrings } from '../language/strings-of.js';

export const t = defineStrings('entry', {
  en: {
    nickname: 'Nickname',
    nicknameHint: 'What shall we call you?',
    nicknameRule: 'A nickname has 1 to 40 characters, and at least one that can be seen.',
    continue: 'Continue',
    cancel: 'Cancel',
    copy: 'Copy',
    copied: 'Copied',
    copyByHand: 'It is selected: copy it yourself.',
    endedTitle: 'Your session has ended',
    ended:
      'It was closed somewhere else, or this server no longer knows it. Choose a nickname to play on, or sign in if you have an account.',
    dismiss: 'Dismiss',
    bannedTitle: 'This account is banned',
    banned:
      'You can still watch games. To appeal, or to get or erase your data, give this id to those who run this server:',
    checkAgain: 'Check again',
    forget: 'Forget this account',
    forgetWarning:
      'This browser will forget the account. If it is a guest’s, you cannot return to it even when the ban is lifted.',
    signIn: 'Sign in',
    signInWithGoogle: 'Sign in with Google',
    signInWhy: 'Sign in to play ranked games, and to find your games on any device.',
    signInOff:
      'This server has no sign-in, so there are no ranked games here. You can play everything else as a guest.',
    guestKeeps: 'You keep your nickname and your games.',
    newNickname: 'Nickname, if you are new here',
    signingIn: 'Signing you in…',
    signedInAs: 'You are signed in as',
    otherTab:
      'This sign-in did not begin in this tab, so it cannot finish here. Please begin again.',
    switched:
      'This Google account already had a player, and two players cannot be merged. Your guest games stay with the guest, who comes back in this browser when you sign out.',
    back: 'Go back',
    toAccount: 'Your account',
  },
  vi: {
    nickname: 'Biệt danh',
    nicknameHint: 'Gọi bạn là gì nhỉ?',
    nicknameRule: 'Biệt danh dài từ 1 đến 40 ký tự, trong đó có ít nhất một ký tự nhìn thấy được.',
    continue: 'Tiếp tục',
    cancel: 'Hủy',
    copy: 'Sao chép',
    copied: 'Đã sao chép',
    copyByHand: 'Nội dung đã được chọn: bạn hãy tự sao chép.',
    endedTitle: 'Phiên của bạn đã kết thúc',
    ended:
      'Phiên đã bị đóng ở nơi khác, hoặc máy chủ không còn nhận ra nó. Hãy chọn biệt danh để chơi tiếp, hoặc đăng nhập nếu bạn có tài khoản.',
    dismiss: 'Bỏ qua',
    bannedTitle: 'Tài khoản này đã bị cấm',
    banned:
      'Bạn vẫn có thể xem các ván cờ. Để khiếu nại, nhận hoặc xóa dữ liệu, hãy gửi mã này cho người điều hành máy chủ:',
    checkAgain: 'Kiểm tra lại',
    forget: 'Quên tài khoản này',
    forgetWarning:
      'Trình duyệt sẽ quên tài khoản này. Nếu là tài khoản khách, bạn không thể quay lại kể cả khi lệnh cấm được gỡ.',
    signIn: 'Đăng nhập',
    signInWithGoogle: 'Đăng nhập bằng Google',
    signInWhy: 'Đăng nhập để chơi xếp hạng và xem lại các ván của bạn trên mọi thiết bị.',
    signInOff:
      'Máy chủ này không có đăng nhập nên không có ván xếp hạng. Bạn vẫn chơi được mọi chế độ khác với tư cách khách.',
    guestKeeps: 'Biệt danh và các ván cờ của bạn được giữ nguyên.',
    newNickname: 'Biệt danh, nếu bạn là người mới',
    signingIn: 'Đang đăng nhập…',
    signedInAs: 'Bạn đang đăng nhập với tên',
    otherTab: 'Lần đăng nhập này không bắt đầu từ thẻ này nên không thể hoàn tất. Hãy bắt đầu lại.',
    switched:
      'Tài khoản Google này đã có người chơi, và không thể gộp hai người chơi. Các ván đã chơi vẫn thuộc tài khoản khách; tài khoản đó sẽ trở lại trên trình duyệt này khi bạn đăng xuất.',
    back: 'Quay lại',
    toAccount: 'Tài khoản của bạn',
  },
  pt: {
    nickname: 'Apelido',
    nicknameHint: 'Como vamos chamar você?',
    nicknameRule: 'O apelido tem de 1 a 40 caracteres, e pelo menos um visível.',
    continue: 'Continuar',
    cancel: 'Cancelar',
    copy: 'Copiar',
    copied: 'Copiado',
    copyByHand: 'Já está selecionado: é só copiar.',
    endedTitle: 'Sua sessão terminou',
    ended:
      'Ela foi encerrada em outro lugar, ou este servidor não a reconhece mais. Escolha um apelido para continuar jogando, ou entre se você tem uma conta.',
    dismiss: 'Dispensar',
    bannedTitle: 'Esta conta foi banida',
    banned:
      'Você ainda pode assistir às partidas. Para recorrer, ou para obter ou apagar seus dados, informe este ID a quem administra o servidor:',
    checkAgain: 'Verificar de novo',
    forget: 'Esquecer esta conta',
    forgetWarning:
      'Este navegador vai esquecer a conta. Se ela for de convidado, você não poderá voltar a ela nem quando o banimento acabar.',
    signIn: 'Entrar',
    signInWithGoogle: 'Entrar com o Google',
    signInWhy: 'Entre para jogar ranqueadas e ter suas partidas em qualquer aparelho.',
    signInOff:
      'Este servidor não tem login, então não há partidas ranqueadas aqui. Você pode jogar todo o resto como convidado.',
    guestKeeps: 'Você mantém seu apelido e suas partidas.',
    newNickname: 'Apelido, se for sua primeira vez',
    signingIn: 'Entrando…',
    signedInAs: 'Você entrou como',
    otherTab: 'Este login não começou nesta aba, então não pode terminar aqui. Comece de novo.',
    switched:
      'Esta conta do Google já tinha um jogador, e dois jogadores não podem ser unidos. Suas partidas de convidado ficam com o convidado, que volta a este navegador quando você sair.',
    back: 'Voltar',
    toAccount: 'Sua conta',
  },
});
