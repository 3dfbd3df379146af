import { defineStrings } from '../language/strings-of.js';

export const t = defineStrings('co-toan-rules', {
  en: {
    about: 'Vietnamese mathematical chess, in which every capture is a sum.',
    inventorTitle: 'Its inventor',
    inventor:
      'Vũ Văn Bảy of Bắc Ninh invented the game, and registered its copyright in 2005. He wanted it to spread, and refused to sell it for commerce.',
    motto: 'The board bears this motto: friendly, wise, inventive.',
    board:
      'The board has 9 files and 11 ranks. Each side has the pieces 1 to 9 on its back rank, in order from its own left, and the 0 on the marked square in front of the 5.',
    dots: 'A piece shows its value in dots, and the 0 is a ring. The 0 stands for the people.',
    colours: 'Red moves first, and then you take turns. The two colours are our own choice.',
    slide:
      'A piece slides in a straight line, in any of the eight directions, by as many squares as its value or fewer. So the 1 goes one square, and the 9 up to nine.',
    noJumping: 'It passes over nothing, and stops on an empty square.',
    zeroStays: 'The 0 never moves.',
    moveCaption: 'The red 2 can go to any marked square. The blue 7 blocks its way forward.',
    optional: 'You never have to capture. To do it, you need two of your own pieces:',
    pair: 'Stand them on neighbouring squares, along a rank, a file or a diagonal. The pair aims along that line, from the rear piece through the front one.',
    sums: 'Add their values, or multiply them. If the rear piece is the greater, you may also subtract, or divide and use the quotient or the remainder.',
    distance:
      'The last digit of the answer is a distance, counted from the front piece. A last digit of 0 reaches nothing.',
    take: 'If an enemy piece stands at that distance, with only empty squares between it and the front piece, your rear piece takes it and moves to its square.',
    reading:
      'Counting from the front piece, and the need for empty squares, are our reading of the inventor’s text.',
    zeroNeverRear: 'The 0 is never the rear piece, since it cannot move.',
    zeroInFront: 'It may be the front piece, but nothing is divided by it.',
    pairTitle: '{{rear}} behind {{front}}',
    exampleTitle: 'Example: {{rear}} behind {{front}}',
    example_allSums:
      'The rear piece is the greater, so all five sums count. The blue 7 stands five squares from the 3, and 5×3=15 ends in 5. The 5 takes it, and Red scores 7.',
    example_blocked:
      'The rear piece is the smaller, so only two sums count. The 4 can take the blue 1, three squares from the 9. The blue 8 is six squares away, but the 1 is in the way.',
    example_zero:
      'Two of these sums end in 0, and reach nothing. Two others give 6, which is just where the blue 0 stands. The 8 takes it, and Red wins at once.',
    exampleCaption: 'The sums point to the marked squares. Red plays {{move}}.',
    operation: 'Operation',
    sum: 'Sum',
    reaches: 'Distance',
    nothing: 'none',
    sum_add: 'Add',
    sum_multiply: 'Multiply',
    sum_subtract: 'Subtract',
    sum_divide: 'Quotient',
    sum_remainder: 'Remainder',
    tryTitle: 'Try any pair',
    rear: 'Rear piece',
    front: 'Front piece',
    winByZero: 'Take the enemy’s 0, and you win at once.',
    winByPoints:
      'Every other piece that you take scores its value. The first to reach the game’s points target wins.',
    winByBlock: 'A player who has no legal move loses.',
    quiet: 'Each player has made {{moves}} moves in a row with no capture.',
    targets: 'With a friend or against the computer, you choose the points target: {{targets}}.',
    defaultTarget:
      'You can also play with no target. The default is {{points}}, which quick matches and ranked games use.',
    tip_pairs:
      'Keep your pieces side by side. One alone captures nothing, and a pair aims both ways.',
    tip_greater: 'Put the greater piece behind: that gives up to five sums, in place of two.',
    tip_zero:
      'Your 0 cannot run. After each enemy move, look along the lines that lead to it. A piece placed in between blocks the capture.',
    tip_points: 'Look after your high pieces. The 9 and the 6 together are 15 points.',
  },
  vi: {
    about: 'Môn cờ của người Việt, nơi mỗi nước ăn quân là một phép tính.',
    inventorTitle: 'Người sáng tạo',
    inventor:
      'Ông Vũ Văn Bảy ở Bắc Ninh sáng tạo ra môn cờ này và đăng ký bản quyền năm 2005. Ông mong nó được phổ biến rộng rãi, và đã từ chối bán nó cho mục đích thương mại.',
    motto: 'Phương châm này được ghi ngay trên bàn cờ.',
    board:
      'Bàn cờ có 9 cột và 11 hàng. Mỗi bên xếp các quân từ 1 đến 9 ở hàng cuối, lần lượt từ trái sang phải của mình, và đặt quân 0 vào ô có đánh dấu trước quân 5.',
    dots: 'Số chấm trên quân là giá trị của nó, còn quân 0 là một vòng tròn. Quân 0 tượng trưng cho dân.',
    colours: 'Bên Đỏ đi trước, rồi hai bên thay phiên nhau. Hai màu này do chúng tôi tự chọn.',
    slide:
      'Quân đi thẳng theo một trong tám hướng, với số ô không quá giá trị của nó. Như vậy quân 1 đi một ô, còn quân 9 đi được tới chín ô.',
    noJumping: 'Quân không được nhảy qua quân khác, và phải dừng ở ô trống.',
    zeroStays: 'Quân 0 không bao giờ di chuyển.',
    moveCaption: 'Quân 2 đỏ đi được tới mọi ô có đánh dấu. Quân 7 xanh chặn đường tiến của nó.',
    optional: 'Bạn không bao giờ bị buộc phải ăn quân. Muốn ăn, bạn cần hai quân của mình:',
    pair: 'Đặt chúng ở hai ô liền nhau theo hàng, cột hoặc đường chéo. Cặp quân nhắm theo đường đó, từ quân sau qua quân trước.',
    sums: 'Cộng hoặc nhân giá trị của hai quân. Nếu quân sau lớn hơn, bạn còn được trừ, hoặc chia rồi lấy thương hay số dư.',
    distance:
      'Chữ số tận cùng của kết quả là khoảng cách, đếm từ quân trước. Tận cùng là 0 thì không tới ô nào.',
    take: 'Nếu ở đúng khoảng cách đó có quân đối phương, và giữa nó với quân trước chỉ toàn ô trống, quân sau sẽ ăn nó và thế vào ô của nó.',
    reading:
      'Việc đếm từ quân trước và yêu cầu các ô ở giữa phải trống là cách chúng tôi hiểu văn bản của tác giả.',
    zeroNeverRear: 'Quân 0 không bao giờ là quân sau, vì nó không di chuyển.',
    zeroInFront: 'Nó có thể là quân trước, nhưng không có phép chia cho 0.',
    pairTitle: '{{rear}} đứng sau {{front}}',
    exampleTitle: 'Ví dụ: {{rear}} đứng sau {{front}}',
    example_allSums:
      'Quân sau lớn hơn, nên dùng được cả năm phép tính. Quân 7 xanh cách quân 3 năm ô, mà 5×3=15 tận cùng là 5. Quân 5 ăn nó, và bên Đỏ được 7 điểm.',
    example_blocked:
      'Quân sau nhỏ hơn, nên chỉ dùng được hai phép tính. Quân 4 ăn được quân 1 xanh, cách quân 9 ba ô. Quân 8 xanh cách sáu ô, nhưng đã có quân 1 chắn đường.',
    example_zero:
      'Hai phép tính có kết quả tận cùng là 0 nên không tới ô nào. Hai phép khác cho 6, đúng chỗ quân 0 xanh đứng. Quân 8 ăn nó, và bên Đỏ thắng ngay.',
    exampleCaption: 'Các phép tính chỉ tới những ô có đánh dấu. Bên Đỏ đi {{move}}.',
    operation: 'Phép tính',
    sum: 'Kết quả',
    reaches: 'Khoảng cách',
    nothing: 'không có',
    sum_add: 'Cộng',
    sum_multiply: 'Nhân',
    sum_subtract: 'Trừ',
    sum_divide: 'Thương',
    sum_remainder: 'Số dư',
    tryTitle: 'Thử một cặp bất kỳ',
    rear: 'Quân sau',
    front: 'Quân trước',
    winByZero: 'Ăn được quân 0 của đối phương là thắng ngay.',
    winByPoints:
      'Mỗi quân khác bạn ăn được cho số điểm bằng giá trị của nó. Ai đạt mức điểm của ván trước thì thắng.',
    winByBlock: 'Bên nào không còn nước đi hợp lệ thì thua.',
    quiet: 'Mỗi bên đã đi {{moves}} nước liên tiếp mà không ăn quân.',
    targets: 'Khi chơi với bạn hoặc với máy, bạn chọn mức điểm để thắng: {{targets}}.',
    defaultTarget:
      'Bạn cũng có thể chơi không tính mức điểm. Mặc định là {{points}}, dùng cho ván nhanh và ván xếp hạng.',
    tip_pairs:
      'Hãy giữ các quân đứng cạnh nhau. Quân đứng lẻ không ăn được gì, còn một cặp thì nhắm được cả hai phía.',
    tip_greater: 'Hãy để quân lớn đứng sau: bạn có tới năm phép tính thay vì hai.',
    tip_zero:
      'Quân 0 không chạy được. Sau mỗi nước của đối thủ, hãy nhìn dọc các đường dẫn tới nó. Đặt một quân vào giữa là chặn được nước ăn.',
    tip_points: 'Hãy giữ gìn các quân lớn. Chỉ quân 9 và quân 6 đã là 15 điểm.',
  },
  pt: {
    about: 'O xadrez matemático vietnamita, em que toda captura é uma conta.',
    inventorTitle: 'O inventor',
    inventor:
      'Vũ Văn Bảy, de Bắc Ninh, inventou o jogo e registrou seus direitos autorais em 2005. Ele queria que o jogo se espalhasse, e se recusou a vendê-lo para fins comerciais.',
    motto: 'O tabuleiro traz este lema: amizade, sabedoria, criatividade.',
    board:
      'O tabuleiro tem 9 colunas e 11 fileiras. Cada lado tem as peças de 1 a 9 na primeira fileira, em ordem a partir da sua esquerda, e o 0 na casa marcada à frente do 5.',
    dots: 'Cada peça mostra o seu valor em pontos, e o 0 é um anel. O 0 representa o povo.',
    colours:
      'As Vermelhas jogam primeiro, e os lances se alternam. As duas cores são escolha nossa.',
    slide:
      'A peça desliza em linha reta, em qualquer das oito direções, no máximo tantas casas quanto o seu valor. Assim, o 1 anda uma casa, e o 9, até nove.',
    noJumping: 'Ela não passa por cima de nada, e para em uma casa vazia.',
    zeroStays: 'O 0 nunca se move.',
    moveCaption:
      'O 2 vermelho pode ir a qualquer casa marcada. O 7 azul bloqueia o caminho à frente.',
    optional: 'Você nunca é obrigado a capturar. Para capturar, precisa de duas peças suas:',
    pair: 'Coloque-as em casas vizinhas, em uma fileira, coluna ou diagonal. A dupla mira ao longo dessa linha, da peça de trás para a da frente.',
    sums: 'Some ou multiplique os valores. Se a peça de trás for a maior, você também pode subtrair, ou dividir e usar o quociente ou o resto.',
    distance:
      'O último algarismo do resultado é uma distância, contada a partir da peça da frente. Se for 0, não alcança nada.',
    take: 'Se houver uma peça adversária a essa distância, só com casas vazias entre ela e a peça da frente, a sua peça de trás a captura e ocupa a casa dela.',
    reading:
      'Contar a partir da peça da frente e exigir casas vazias são a nossa leitura do texto do inventor.',
    zeroNeverRear: 'O 0 nunca é a peça de trás, pois não se move.',
    zeroInFront: 'Pode ser a da frente, mas nada é dividido por ele.',
    pairTitle: '{{rear}} atrás do {{front}}',
    exampleTitle: 'Exemplo: {{rear}} atrás do {{front}}',
    example_allSums:
      'A peça de trás é a maior, então valem as cinco contas. O 7 azul está a cinco casas do 3, e 5×3=15 termina em 5. O 5 o captura, e as Vermelhas marcam 7.',
    example_blocked:
      'A peça de trás é a menor, então só valem duas contas. O 4 pode capturar o 1 azul, a três casas do 9. O 8 azul está a seis casas, mas o 1 está no caminho.',
    example_zero:
      'Duas destas contas terminam em 0 e não alcançam nada. Outras duas dão 6, bem onde está o 0 azul. O 8 o captura, e as Vermelhas vencem na hora.',
    exampleCaption: 'As contas apontam para as casas marcadas. As Vermelhas jogam {{move}}.',
    operation: 'Operação',
    sum: 'Conta',
    reaches: 'Distância',
    nothing: 'nenhuma',
    sum_add: 'Soma',
    sum_multiply: 'Produto',
    sum_subtract: 'Diferença',
    sum_divide: 'Quociente',
    sum_remainder: 'Resto',
    tryTitle: 'Experimente qualquer dupla',
    rear: 'Peça de trás',
    front: 'Peça da frente',
    winByZero: 'Capture o 0 do adversário, e você vence na hora.',
    winByPoints:
      'Cada outra peça capturada rende o seu valor em pontos. Vence quem atingir primeiro a meta da partida.',
    winByBlock: 'Perde quem não tiver lance possível.',
    quiet: 'Cada jogador fez {{moves}} lances seguidos sem captura.',
    targets: 'Com um amigo ou contra o computador, você escolhe a meta de pontos: {{targets}}.',
    defaultTarget:
      'Também é possível jogar sem meta. O padrão é {{points}}, usado nas partidas rápidas e ranqueadas.',
    tip_pairs:
      'Mantenha as peças lado a lado. Uma peça sozinha não captura nada, e uma dupla mira nos dois sentidos.',
    tip_greater: 'Ponha a peça maior atrás: isso dá até cinco contas, em vez de duas.',
    tip_zero:
      'O seu 0 não pode fugir. A cada lance do adversário, olhe as linhas que levam até ele. Uma peça no meio do caminho impede a captura.',
    tip_points: 'Cuide das peças altas. O 9 e o 6 juntos valem 15 pontos.',
  },
});
