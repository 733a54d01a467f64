format: 1
title: {en: Be the neuron, ru: Стань нейроном}
about: {en: Add up the cells and set the threshold., ru: Сложите клетки и подберите порог.}
order: 11
size: 5x5
pad: cells
settings: {hidden: [], output_activation: threshold}

quest:
  views: [neuron]
  controls: [bias, draw]
  cards:
    - en: "A neuron sees numbers: 1 for a filled cell and 0 for an empty one. It multiplies each by
        its weight and adds them all up."
      ru: "Нейрон видит числа: 1 — клетка закрашена, 0 — пуста. Каждое число он умножает на свой вес
        и всё складывает."
    - en: If the sum reaches the threshold, the neuron says “yes”. This one must say yes to a plus,
        and no to everything else.
      ru: Если сумма дошла до порога, нейрон говорит «да». Наш нейрон должен говорить «да» плюсу и
        «нет» всему остальному.
  question:
    text:
      en: We raise the threshold. How often will the neuron say yes?
      ru: Поднимем порог. Как часто нейрон станет говорить «да»?
    options:
      - {en: More often, ru: Чаще}
      - {en: Less often, ru: Реже}
      - en: Just as often
        ru: Так же, как раньше
    answer: 2
  goals:
    - text:
        en: Set the threshold so that all 8 cards are right
        ru: Подберите порог, чтобы все 8 карточек читались верно
      when: [right >= 8]
      hints:
        - en: Click a card under the pad and read its Weighted sum. Cards with a red cross are
            misread.
          ru: Нажмите на карточку под холстом и посмотрите на её взвешенную сумму. Крестиком
            отмечены ошибки.
        - en: Find the smallest sum of a plus and the largest sum of the other cards. The threshold
            belongs between them.
          ru: Найдите самую малую сумму у плюсов и самую большую у остальных карточек. Порог должен
            быть между ними.
        - en: Those sums are 5 and 4. Press + beside Threshold until it shows 4.5.
          ru: Эти суммы — 5 и 4. Нажимайте «+» возле «Порога», пока не получится 4,5.
  stars:
    - text:
        en: Get a yes with only 5 cells on the pad
        ru: Получите «да», закрасив всего 5 клеток
      when: [ink <= 5, verdict == Plus, accuracy == 100%]
      hints:
        - en: Leave the threshold at 4.5. Press C to clear the pad, then click five cells whose
            weight is +.
          ru: Оставьте порог 4,5. Очистите холст клавишей C и закрасьте пять клеток с весом «+».
    - text:
        en: Get a yes with 20 cells on the pad
        ru: Получите «да», закрасив 20 клеток
      when: [ink >= 20, verdict == Plus, accuracy == 100%]
      hints:
        - en: A cell with weight 0 changes nothing. Fill every + and 0 cell, and only three of the −
            cells.
          ru: Клетка с весом 0 ничего не меняет. Закрасьте все клетки «+» и «0» и только три клетки
            «−».
  moral:
    en: A neuron only multiplies, adds and compares the sum with its threshold.
    ru: Нейрон всего лишь умножает, складывает и сравнивает сумму с порогом.
  start:
    - weights: |
        -.+.-
        .-+-.
        +++++
        .-+-.
        -.+.-
    - threshold: 1
    - draw: |
        ..#..
        ..#..
        #####
        ..#..
        ..#..
  solution:
    - threshold: 4.5
    - draw: |
        .....
        .....
        #####
        .....
        .....
    - draw: |
        #####
        #.#.#
        #####
        #.#.#
        ####.

# The cards are generated.
classes:
  - name: {en: Plus, ru: Плюс}
    samples:
      - |
        ..#..
        ..#..
        #####
        ..#..
        ..#..
      - |
        ..#..
        ..#..
        .###.
        ..#..
        ..#..
      - |
        ..#.#
        ..#..
        ####.
        ..#..
        .....
      - |
        .....
        ..##.
        #####
        ..#..
        #....
none:
  samples:
    - |
      #...#
      .#.#.
      ..#..
      .#.#.
      #...#
    - |
      .###.
      #...#
      #...#
      #...#
      .###.
    - |
      #####
      ..#..
      ..#..
      ..#..
      ..#..
    - |
      .....
      .###.
      .###.
      .###.
      .....
