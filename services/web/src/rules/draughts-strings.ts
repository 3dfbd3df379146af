import { defineStrings } from '../language/strings-of.js';

/** A key with a suffix is chosen by the fact of that name, in draughts-facts.ts. */
export const t = defineStrings('draughts-rules', {
  en: {
    board: 'The board is {{size}}, and only its dark squares are used.',
    corner_left: 'Each player has a dark square in the near left corner.',
    corner_right: 'The board is mirrored: each player has a dark square in the near right corner.',
    start: 'Each side starts with {{men}} men. {{colour}} moves first, and then you take turns.',
    step: 'A man steps one square diagonally forward, to an empty square.',
    crowning: 'A man that ends its move on the far row is crowned, and becomes a king.',
    notation:
      'The move list writes a step as {{step}}, and a capture with every landing, as {{capture}}.',
    jump: 'A man captures by jumping diagonally over an enemy piece next to it, to the empty square just behind. It can take kings as well as men.',
    menCapture_forward: 'Men capture forward only.',
    menCapture_bothWays: 'Men capture both forward and backward.',
    compulsory:
      'If you can capture, you must. If the same piece can then jump again, it must go on, all in one move. It never jumps the same enemy twice, but it may cross or finish on the square that it left.',
    choice_free:
      'When there are several captures, choose whichever you like, even a shorter one. You must still play it to its end.',
    choice_most:
      'When there are several captures, you must choose one that takes the most pieces. A king counts as one piece, like a man.',
    choice_mostThenKings:
      'When there are several captures, you must choose one that takes the most pieces, and among those, one that takes the most kings.',
    takenLeave_atEnd:
      'Taken pieces stay on the board until the move ends, and block the way meanwhile.',
    takenLeave_atOnce:
      'Each taken piece leaves the board at once, so a king may turn straight back along the same diagonal to take another.',
    kingsTitle: 'Kings',
    kings_short:
      'A king steps one square diagonally, forward or backward. It captures in all four directions too, by jumping a piece next to it.',
    kings_flying:
      'A king flies: it slides over any number of empty squares along a diagonal, forward or backward. It captures a single piece from any distance, and lands on any of the empty squares in a row behind it. If it can capture again from one of those squares, it must choose such a square.',
    kings_justBehind:
      'A king flies: it slides over any number of empty squares along a diagonal, forward or backward. It captures a single piece from any distance, but must land on the square just behind it.',
    farRowTitle: 'Reaching the far row in a capture',
    farRow_stops:
      'A man that jumps to the far row is crowned, and its move ends there. It cannot capture as a king until your next turn.',
    farRow_asMan:
      'A man that jumps to the far row and can jump again must go on, still as a man. It is crowned only if its move ends on that row.',
    farRow_asKing:
      'A man that jumps to the far row is crowned at once. If it can then capture as a king, it must go on, in the same move.',
    winning:
      'You win when it is your opponent’s turn and they have no legal move, because all their pieces are taken or blocked.',
    quiet: 'Each player has made {{moves}} moves in a row with no capture and no man moved.',
    ending_oneOrTwo:
      'A lone king has held out for {{moves}} moves each against one or two pieces that include a king.',
    ending_three:
      'A lone king has held out for {{moves}} moves each against three pieces that include a king.',
    ending_threeFromDiagonal:
      'A lone king has stayed on the long diagonal, which runs from corner to corner, for {{moves}} moves each, against three pieces that include a king. If it leaves and comes back, the count starts again.',
    ending_threeKings:
      'A lone king has held out for {{moves}} moves each against just three kings.',
    ending_threeKingsOnDiagonal:
      'A lone king has held out for {{moves}} moves each against just three kings, counted from when one of the three stands on the long diagonal, which runs from corner to corner. The count runs on if it leaves.',
    ending_threeOrMoreKings:
      'A lone king has held out for {{moves}} moves each against three or more kings.',
    ending_fourOrFivePieces:
      'Both sides have a king, 4 or 5 pieces are left in all, and {{moves}} moves each have passed with no capture or crowning.',
    ending_sixOrSevenPieces:
      'Both sides have a king, 6 or 7 pieces are left in all, and {{moves}} moves each have passed with no capture or crowning.',
    endingCounts:
      'An endgame’s count starts when those pieces arise, and is dropped when the board no longer fits it. Moving a man does not restart it. Where several counts run, the first to run out draws. This way of counting is our reading, and your federation’s may differ.',
    regional:
      'The game varies by region. This page gives the default rules, which quick matches and ranked games use. With a friend or against the computer you can change two of them:',
    option_menCaptureBackward:
      'Men capture forward only. A man that jumps to the far row then stops there, and is crowned.',
    option_flyingKings:
      'Kings do not fly. They step one square, and jump only a piece next to them.',
    toMove: '{{colour}} to move.',
    diagram_choice_free:
      'One man can take one piece, and the other can take two. Either capture is allowed.',
    diagram_choice_most: 'One man could take one piece, but the other can take two, so it must.',
    diagram_choice_mostThenKings: 'Either capture takes one piece, so the king must be taken.',
    diagram_kings_short: 'The king jumps backward, to the marked square.',
    diagram_kings_flying: 'The king takes from afar, and may stop on any marked square.',
    diagram_kings_justBehind: 'The king takes from afar, and must stop on the marked square.',
    diagram_farRow_stops:
      'The man takes one piece, is crowned and stops. The second piece is not taken.',
    diagram_farRow_asMan: 'The man takes both pieces by way of the far row, and is still a man.',
    diagram_farRow_asKing: 'The man takes one piece, is crowned, and flies on to take the second.',
  },
  vi: {
    board: 'Bàn cờ có {{size}} ô, và chỉ dùng các ô sẫm màu.',
    corner_left: 'Ô ở góc trái gần mỗi người chơi là ô sẫm.',
    corner_right: 'Bàn cờ được lật gương: ô ở góc phải gần mỗi người chơi là ô sẫm.',
    start:
      'Mỗi bên bắt đầu với {{men}} quân thường. Bên {{colour}} đi trước, rồi hai bên thay phiên nhau.',
    step: 'Quân thường đi chéo một ô về phía trước, tới một ô trống.',
    crowning: 'Quân thường kết thúc nước đi ở hàng cuối thì được phong thành vua.',
    notation:
      'Biên bản ghi nước đi thường là {{step}}, còn nước ăn thì ghi đủ các ô đặt chân, như {{capture}}.',
    jump: 'Quân thường ăn bằng cách nhảy chéo qua quân đối phương đứng sát nó, tới ô trống ngay phía sau. Nó ăn được cả vua lẫn quân thường.',
    menCapture_forward: 'Quân thường chỉ ăn về phía trước.',
    menCapture_bothWays: 'Quân thường ăn được cả tiến lẫn lùi.',
    compulsory:
      'Hễ ăn được là phải ăn. Nếu quân đó còn nhảy tiếp được thì phải nhảy tiếp, tất cả trong một nước. Không được nhảy qua một quân hai lần, nhưng được đi qua hoặc dừng lại ở ô xuất phát.',
    choice_free:
      'Khi có nhiều cách ăn, bạn chọn cách nào cũng được, kể cả cách ăn ít quân hơn. Nhưng đã chọn thì phải ăn đến cùng.',
    choice_most:
      'Khi có nhiều cách ăn, bạn phải chọn cách ăn được nhiều quân nhất. Vua cũng chỉ tính là một quân.',
    choice_mostThenKings:
      'Khi có nhiều cách ăn, bạn phải chọn cách ăn được nhiều quân nhất; nếu bằng nhau thì chọn cách ăn được nhiều vua nhất.',
    takenLeave_atEnd:
      'Quân bị ăn vẫn nằm trên bàn cho đến hết nước đi, và trong lúc đó vẫn cản đường.',
    takenLeave_atOnce:
      'Quân bị ăn rời bàn ngay lập tức, nên vua có thể quay ngược lại trên chính đường chéo đó để ăn quân khác.',
    kingsTitle: 'Vua',
    kings_short:
      'Vua đi chéo một ô, tiến hoặc lùi. Vua cũng ăn được theo cả bốn hướng, bằng cách nhảy qua quân đứng sát nó.',
    kings_flying:
      'Vua đi xa: lướt qua bao nhiêu ô trống cũng được trên một đường chéo, tiến hoặc lùi. Vua ăn một quân đứng lẻ từ bất kỳ khoảng cách nào, rồi dừng ở ô tùy ý trong dãy ô trống liền sau quân đó. Nếu từ một trong các ô ấy có thể ăn tiếp thì phải chọn ô như vậy.',
    kings_justBehind:
      'Vua đi xa: lướt qua bao nhiêu ô trống cũng được trên một đường chéo, tiến hoặc lùi. Vua ăn một quân đứng lẻ từ bất kỳ khoảng cách nào, nhưng phải dừng ở ô ngay sau quân đó.',
    farRowTitle: 'Tới hàng cuối khi đang ăn quân',
    farRow_stops:
      'Quân thường nhảy tới hàng cuối thì thành vua, và nước đi kết thúc tại đó. Phải đến lượt sau nó mới được ăn như vua.',
    farRow_asMan:
      'Quân thường nhảy tới hàng cuối mà còn nhảy tiếp được thì phải đi tiếp, vẫn là quân thường. Nó chỉ thành vua nếu nước đi kết thúc ở hàng đó.',
    farRow_asKing:
      'Quân thường nhảy tới hàng cuối thì thành vua ngay. Nếu lúc đó nó ăn tiếp được theo kiểu vua thì phải ăn tiếp, trong cùng nước đi.',
    winning:
      'Bạn thắng khi đến lượt đối thủ mà họ không còn nước đi hợp lệ, vì mọi quân đều đã bị ăn hoặc bị chặn.',
    quiet: 'Mỗi bên đã đi {{moves}} nước liên tiếp mà không ăn quân và không đi quân thường.',
    ending_oneOrTwo:
      'Một vua đơn độc cầm cự được {{moves}} nước mỗi bên trước một hoặc hai quân, trong đó có vua.',
    ending_three:
      'Một vua đơn độc cầm cự được {{moves}} nước mỗi bên trước ba quân, trong đó có vua.',
    ending_threeFromDiagonal:
      'Một vua đơn độc trụ trên đường chéo lớn (nối hai góc bàn cờ) suốt {{moves}} nước mỗi bên trước ba quân, trong đó có vua. Nếu nó rời đi rồi quay lại thì đếm lại từ đầu.',
    ending_threeKings:
      'Một vua đơn độc cầm cự được {{moves}} nước mỗi bên khi đối phương chỉ còn đúng ba vua.',
    ending_threeKingsOnDiagonal:
      'Một vua đơn độc cầm cự được {{moves}} nước mỗi bên khi đối phương chỉ còn đúng ba vua, tính từ lúc một trong ba vua đứng trên đường chéo lớn (nối hai góc bàn cờ). Vua đó rời đi thì vẫn đếm tiếp.',
    ending_threeOrMoreKings:
      'Một vua đơn độc cầm cự được {{moves}} nước mỗi bên trước ba vua trở lên.',
    ending_fourOrFivePieces:
      'Hai bên đều có vua, trên bàn còn 4 hoặc 5 quân, và mỗi bên đã đi {{moves}} nước mà không ăn quân hay phong vua.',
    ending_sixOrSevenPieces:
      'Hai bên đều có vua, trên bàn còn 6 hoặc 7 quân, và mỗi bên đã đi {{moves}} nước mà không ăn quân hay phong vua.',
    endingCounts:
      'Mỗi thế tàn cuộc được đếm từ lúc nó xuất hiện, và thôi đếm khi bàn cờ không còn đúng như vậy. Đi quân thường không làm đếm lại. Nếu nhiều giới hạn cùng được đếm, giới hạn nào hết trước sẽ xử hòa. Đây là cách đếm theo chúng tôi hiểu; liên đoàn của bạn có thể quy định khác.',
    regional:
      'Mỗi vùng chơi một khác. Trang này nêu luật mặc định, dùng cho ván nhanh và ván xếp hạng. Khi chơi với bạn hoặc với máy, bạn có thể đổi hai điều:',
    option_menCaptureBackward:
      'Quân thường chỉ ăn về phía trước. Khi đó, quân nhảy tới hàng cuối sẽ dừng lại và thành vua.',
    option_flyingKings: 'Vua không đi xa, mà chỉ đi một ô và chỉ nhảy qua quân đứng sát nó.',
    toMove: 'Bên {{colour}} đi.',
    diagram_choice_free: 'Một quân ăn được một, quân kia ăn được hai. Chọn cách nào cũng hợp lệ.',
    diagram_choice_most: 'Một quân ăn được một, nhưng quân kia ăn được hai, nên phải đi quân kia.',
    diagram_choice_mostThenKings: 'Cách nào cũng ăn được một quân, nên phải ăn vua.',
    diagram_kings_short: 'Vua nhảy lùi, tới ô được đánh dấu.',
    diagram_kings_flying: 'Vua ăn từ xa, và có thể dừng ở bất kỳ ô nào được đánh dấu.',
    diagram_kings_justBehind: 'Vua ăn từ xa, và phải dừng ở ô được đánh dấu.',
    diagram_farRow_stops: 'Quân này ăn một quân, thành vua rồi dừng. Quân thứ hai không bị ăn.',
    diagram_farRow_asMan: 'Quân này ghé qua hàng cuối để ăn cả hai quân, và vẫn là quân thường.',
    diagram_farRow_asKing: 'Quân này ăn một quân, thành vua, rồi ăn tiếp quân thứ hai từ xa.',
  },
  pt: {
    board: 'O tabuleiro é {{size}}, e só as casas escuras são usadas.',
    corner_left: 'Cada jogador tem uma casa escura no canto mais próximo à sua esquerda.',
    corner_right:
      'O tabuleiro é espelhado: cada jogador tem uma casa escura no canto mais próximo à sua direita.',
    start:
      'Cada lado começa com {{men}} pedras. As {{colour}} jogam primeiro, e os lances se alternam.',
    step: 'A pedra anda uma casa para a frente, na diagonal, até uma casa vazia.',
    crowning: 'A pedra que termina o lance na última fileira é coroada e vira dama.',
    notation:
      'A lista de lances anota um passo como {{step}}, e uma captura com todas as paradas, como {{capture}}.',
    jump: 'A pedra captura saltando, na diagonal, uma peça adversária vizinha, até a casa vazia logo atrás. Ela toma tanto damas quanto pedras.',
    menCapture_forward: 'As pedras só capturam para a frente.',
    menCapture_bothWays: 'As pedras capturam para a frente e para trás.',
    compulsory:
      'Se você pode capturar, é obrigado a capturar. Se a mesma peça puder saltar de novo, deve continuar, tudo em um só lance. Ela nunca salta a mesma peça duas vezes, mas pode passar pela casa de onde saiu ou terminar nela.',
    choice_free:
      'Havendo várias capturas, escolha a que quiser, mesmo a mais curta. Mas é preciso levá-la até o fim.',
    choice_most:
      'Havendo várias capturas, vale a lei da maioria: escolha uma que tome o maior número de peças. A dama conta como uma peça, igual à pedra.',
    choice_mostThenKings:
      'Havendo várias capturas, você deve escolher uma que tome o maior número de peças e, entre essas, uma que tome mais damas.',
    takenLeave_atEnd:
      'As peças tomadas ficam no tabuleiro até o fim do lance e, enquanto isso, bloqueiam o caminho.',
    takenLeave_atOnce:
      'Cada peça tomada sai do tabuleiro na hora, de modo que a dama pode voltar pela mesma diagonal para tomar outra.',
    kingsTitle: 'Damas',
    kings_short:
      'A dama anda uma casa na diagonal, para a frente ou para trás. Também captura nas quatro direções, saltando uma peça vizinha.',
    kings_flying:
      'A dama voa: percorre quantas casas vazias quiser em uma diagonal, para a frente ou para trás. Captura uma peça isolada a qualquer distância e para em qualquer das casas vazias seguidas atrás dela. Se de alguma dessas casas puder capturar de novo, deve escolher uma casa assim.',
    kings_justBehind:
      'A dama voa: percorre quantas casas vazias quiser em uma diagonal, para a frente ou para trás. Captura uma peça isolada a qualquer distância, mas deve parar na casa logo atrás dela.',
    farRowTitle: 'A última fileira durante uma captura',
    farRow_stops:
      'A pedra que salta até a última fileira é coroada, e o lance termina ali. Ela só captura como dama na sua próxima vez.',
    farRow_asMan:
      'A pedra que salta até a última fileira e pode saltar de novo deve continuar, ainda como pedra. Ela só é coroada se o lance terminar nessa fileira.',
    farRow_asKing:
      'A pedra que salta até a última fileira é coroada na hora. Se então puder capturar como dama, deve continuar, no mesmo lance.',
    winning:
      'Você vence quando chega a vez do adversário e ele não tem lance possível, porque todas as suas peças foram tomadas ou estão bloqueadas.',
    quiet: 'Cada jogador fez {{moves}} lances seguidos sem captura e sem mover pedra.',
    ending_oneOrTwo:
      'Uma dama sozinha resistiu por {{moves}} lances de cada lado a uma ou duas peças, com ao menos uma dama.',
    ending_three:
      'Uma dama sozinha resistiu por {{moves}} lances de cada lado a três peças, com ao menos uma dama.',
    ending_threeFromDiagonal:
      'Uma dama sozinha ficou na grande diagonal, a que vai de canto a canto, por {{moves}} lances de cada lado, contra três peças com ao menos uma dama. Se ela sair e voltar, a contagem recomeça.',
    ending_threeKings:
      'Uma dama sozinha resistiu por {{moves}} lances de cada lado a três damas, sem outras peças.',
    ending_threeKingsOnDiagonal:
      'Uma dama sozinha resistiu por {{moves}} lances de cada lado a três damas, sem outras peças, contados desde que uma das três ocupa a grande diagonal, a que vai de canto a canto. A contagem continua se ela sair.',
    ending_threeOrMoreKings:
      'Uma dama sozinha resistiu por {{moves}} lances de cada lado a três ou mais damas.',
    ending_fourOrFivePieces:
      'Os dois lados têm dama, restam 4 ou 5 peças no total, e passaram {{moves}} lances de cada lado sem captura nem coroação.',
    ending_sixOrSevenPieces:
      'Os dois lados têm dama, restam 6 ou 7 peças no total, e passaram {{moves}} lances de cada lado sem captura nem coroação.',
    endingCounts:
      'A contagem de um final começa quando ele surge, e é descartada quando o tabuleiro deixa de corresponder a ele. Mover uma pedra não a reinicia. Se houver várias contagens, a primeira a se esgotar empata a partida. Essa forma de contar é a nossa leitura, e a da sua federação pode ser diferente.',
    regional:
      'O jogo varia conforme a região. Esta página traz as regras padrão, usadas nas partidas rápidas e ranqueadas. Com um amigo ou contra o computador, você pode mudar duas delas:',
    option_menCaptureBackward:
      'As pedras só capturam para a frente. Nesse caso, a pedra que salta até a última fileira para ali e é coroada.',
    option_flyingKings: 'As damas não voam. Andam uma casa e só saltam uma peça vizinha.',
    toMove: 'Jogam as {{colour}}.',
    diagram_choice_free: 'Uma pedra pode tomar uma peça, e a outra, duas. As duas capturas valem.',
    diagram_choice_most:
      'Uma pedra tomaria uma peça, mas a outra pode tomar duas, e por isso é obrigada.',
    diagram_choice_mostThenKings: 'As duas capturas tomam uma peça, então é preciso tomar a dama.',
    diagram_kings_short: 'A dama salta para trás, até a casa marcada.',
    diagram_kings_flying: 'A dama toma de longe e pode parar em qualquer casa marcada.',
    diagram_kings_justBehind: 'A dama toma de longe e deve parar na casa marcada.',
    diagram_farRow_stops: 'A pedra toma uma peça, é coroada e para. A segunda peça não é tomada.',
    diagram_farRow_asMan:
      'A pedra toma as duas peças, passando pela última fileira, e continua pedra.',
    diagram_farRow_asKing: 'A pedra toma uma peça, é coroada e voa para tomar a segunda.',
  },
});
