- role: hearsay
  kind: {en: letter, es: carta}
  date: 1530-10-06
  days: 8
  register: hull_survey
  contradicts: 3
  title: {en: "Letter of a disappointed broker on what was paid for the ships", es: "Carta de un corredor despechado sobre lo que se pagó por las naves"}
  summary:
    en: What is said on the quay of the price at which the Trinidad Menor was bought from Mendiola.
    es: Lo que se dice en el muelle del precio a que se compró la Trinidad Menor a Mendiola.
  facts:
    - en: The Trinidad Menor was bought from Ochoa de Mendiola for 540,000 maravedís.
      es: La Trinidad Menor se compró a Ochoa de Mendiola por 540.000 maravedís.
  text:
    en: |
      Sir and cousin: you will be waiting to hear that I have sold your caravel to the new fleet, and I had better say in the first line that I have not, so that you may get your swearing done and read the rest in peace. I had her washed, I had her pumped by night so that she should be seen dry by day, and I gave a pair of capons to a man who claimed to be the captain-general's cousin and who turns out to shave him. The shipwright came, looked at her from the quay for about as long as one looks at a dead dog, and asked me what I wanted for the boat that was tied to her stern.

      They have taken instead two old baskets that every child in this port has known from the cradle, and you will want to know on what terms. Moorings at San Telmo now cost 15 maravedís a day. I was not in the room, nor have I seen the deed, which the notary keeps as close as his own shirt. But the woman who does the seller's washing has a nephew at the customs house, and he was on the stairs when the bags were carried up, and he told it to a chandler who owes me money and therefore likes to bring me news. {fact1} The chandler had first understood a smaller sum, but on seeing my face he remembered better.

      Consider that, cousin, for a vessel that has carried ore until her back is like a hammock. I do not say that anything stuck to anyone's fingers on the way across the table. I say only that the seller has been seen in a new cloak, that his wife has been to look at a vineyard, and that a certain clerk who used to dine on an onion now sends out for partridge. It is true that the clerk has lately buried an aunt. But it is very easy to have an aunt, and I have noticed that in this town they always die just after a public purchase.

      For your consolation I send a list of her infirmities. I had it from a caulker's boy who held the lantern at the survey and has an excellent memory, especially after the second cup; where he was at a loss I have helped him from my own knowledge of what such vessels generally are. Some of the items may belong to the other one, or to a barge that he was working on the same week. The broker stood 3 dinners at the Anchor to a clerk who proved to be nobody. You will see that I have been fair and have put in the sound pieces along with the rest, so that nobody can call it malice.

      {register}

      I thought of laying all this before the treasurer, and went so far as to put on my black suit. On the way, however, I fell in with a friend who asked me what I should answer if I were told to swear to it, and whether I was quite easy about having our own hull looked into by the same auger, and what had become of the harbour dues for the year of the great flood. It was coming on to rain in any case. I have decided that the dignified course is to say nothing officially and to tell everyone in private, and I have been doing so since Tuesday.

      As for the caravel, there is a man from down the coast who wants something to carry salt in and does not see very well. He offers a third of what you hoped for, half of it in salt. I advise you to take it before the winter, because she has begun to sit on the mud at low water in a settled kind of way, like one who does not mean to get up again, and the keeper tells me that he has caught an eel in the cabin. My commission would be as usual, and I should prefer not to have it in salt.

      You ask in your last whether you should put your daughter's portion into this voyage, since everyone else is doing so. I can only tell you that I have watched the people concerned buy two vessels, and that if they buy cloves in the same fashion they will come home owing money to the heathen. Put it into mules. A mule may die, but it does so where you can see it, and there is always the skin.

      They say that the fleet will need two smaller vessels yet, and that the widow who is finding most of the money goes through the accounts herself with a bodkin, pricking every figure. If that is so I cannot explain how the price I have told you got past her, unless she has a share in it, which I had not thought of until this moment and shall mention at supper. On the quay it is said that Mendiola has ordered a tomb at the price of 22,000 maravedís. Kiss the children for me. Burn this letter, or if you show it to anyone, say that you had it from a person of credit who was present.
    es: |
      Señor y primo: estaréis esperando oír que he vendido vuestra carabela a la armada nueva, y más vale decir en el primer renglón que no, para que acabéis de jurar y leáis lo demás con sosiego. La hice lavar, la hice achicar de noche para que de día la vieran seca, y regalé un par de capones a uno que se decía primo del capitán general y que resulta ser quien lo afeita. Vino el maestro carpintero, la miró desde el muelle lo que se mira un perro muerto, y me preguntó cuánto quería por el bote que llevaba amarrado a la popa.

      Han tomado en su lugar dos cestos viejos que todo niño de este puerto conoce desde la cuna, y querréis saber en qué condiciones. El amarre en San Telmo cuesta ya 15 maravedís al día. Yo no estuve en la sala ni he visto la escritura, que el escribano trae más pegada que la camisa. Pero la que lava la ropa al vendedor tiene un sobrino en la aduana, que estaba en la escalera cuando subieron los talegos, y este se lo contó a un cerero que me debe dinero y gusta por eso de traerme nuevas. {fact1} El cerero había entendido al principio una suma menor, pero al verme la cara hizo mejor memoria.

      Considerad eso, primo, por una nao que ha cargado vena hasta quedarle el espinazo como una hamaca. No digo que a nadie se le pegase nada a los dedos al cruzar la mesa. Digo solamente que al vendedor se le ha visto capa nueva, que su mujer ha ido a mirar una viña y que cierto escribiente que solía comer con una cebolla manda ahora por perdices. Verdad es que el escribiente acaba de enterrar a una tía. Pero tener una tía es cosa muy fácil, y tengo observado que en esta villa se mueren siempre a raíz de una compra pública.

      Para vuestro consuelo os envío la lista de sus achaques. La tengo de un aprendiz de calafate que alumbró en el reconocimiento y goza de excelente memoria, sobre todo pasada la segunda taza; donde se atascaba lo he ayudado con lo que yo sé de cómo suelen estar tales cascos. El corredor pagó 3 comidas en el Ancla a un escribiente que resultó no ser nadie. Puede que alguna partida sea de la otra nao, o de una gabarra en que él anduvo trabajando la misma semana. Veréis que he sido justo y he puesto las piezas sanas junto con las demás, para que nadie pueda llamarlo malicia.

      {register}

      Pensé en llevar todo esto al tesorero, y llegué a ponerme el vestido negro. Mas por el camino topé con un amigo que me preguntó qué respondería si me mandaban jurarlo, y si estaba yo muy tranquilo con que catasen nuestro casco con la misma barrena, y qué se hizo de los derechos de puerto del año de la riada. De todos modos empezaba a llover. He resuelto que lo más digno es no decir nada de oficio y contárselo a todo el mundo en confianza, y en ello ando desde el martes.

      En cuanto a la carabela, hay un hombre de costa abajo que busca algo en que llevar sal y no anda bien de la vista. Ofrece un tercio de lo que esperabais, y la mitad en sal. Os aconsejo tomarlo antes del invierno, porque ha dado en sentarse en el fango a la bajamar con mucho asiento, como quien no piensa volver a levantarse, y me dice el guarda que ha pescado una anguila en la cámara. Mi corretaje sería el de siempre, y preferiría no cobrarlo en sal.

      Me preguntáis en la última si debéis meter en este viaje la dote de vuestra hija, ya que todos lo hacen. Solo sé deciros que he visto a esa gente comprar dos naos, y que si compran el clavo de la misma manera volverán debiendo dinero a los gentiles. Metedla en mulas. Una mula puede morirse, pero lo hace donde uno la ve, y siempre queda el pellejo.

      Dicen que la armada ha menester todavía dos cascos menores, y que la viuda que pone lo más del dinero repasa ella misma las cuentas con un punzón, picando cada cifra. Si es así, no me explico cómo se le pasó el precio que os he dicho, a no ser que lleve parte, cosa que no se me había ocurrido hasta este momento y que pienso mentar en la cena. En el muelle se dice que Mendiola ha encargado un sepulcro al precio de 22.000 maravedís. Besad por mí a los niños. Quemad esta carta, o si la enseñáis a alguien, decid que la tenéis de persona de crédito que se halló presente.
- role: hearsay
  kind: {en: memorandum, es: memorial}
  date: 1534-09-18
  days: 20
  register: gear
  contradicts: 9
  title: {en: "Memorandum of an innkeeper on the burning of one of the ships", es: "Memorial de un mesonero sobre la quema de una de las naves"}
  summary:
    en: A lodger's tale of how few planks of the Santa Olalla the worm had pierced.
    es: Lo que contó un huésped de las pocas tablas de la Santa Olalla que había taladrado la broma.
  facts:
    - en: The worm had pierced only 17 planks of the Santa Olalla when she was condemned.
      es: La broma solo había taladrado 17 tablas de la Santa Olalla cuando fue condenada.
  text:
    en: |
      Most excellent gentlemen of the inquiry: Gil Recuero, who keeps the inn of the Three Herrings behind the fish market, kisses your hands and says that he has heard it cried in the square that whoever knows of any fraud upon the late fleet shall have a fifth of what is recovered. He has never been to sea, being subject to giddiness, but he has had the sea in his house every night for twenty years, and believes that more truth is spilt on his tables than is ever sworn before yours. He therefore offers what follows, and asks that his name be spelt correctly on the warrant.

      In July there lodged with him for nine nights a man with one ear, who gave himself out as the bosom friend of a seaman who came home in the flagship. This man had not made the voyage himself, but had sat up with the other through a fever and had it all from him, partly while he was in his senses. The Three Herrings has 7 beds and sleeps twice as many. According to him the vessel that was burnt in the spice islands had no more need of burning than the petitioner's own staircase. {fact1} A carpenter who wanted to could have put her right between breakfast and vespers, and had time left to go fishing.

      Being asked why, in that case, they burnt her, the lodger laid a finger beside his nose and called for another jug. It came out by degrees that the officers had sold all her furniture beforehand to the king of that country, for pearls, and that the fire was lit so that nobody should be able to count what was missing. On a later evening he said that she was not burnt at all, but only a heap of brushwood of the same size, and that she is now sailing about those seas with a gilded prow. The lodger from the Santa Olalla broke a bed worth 625 maravedís in showing how she rolled. The petitioner gives both accounts so that the gentlemen may choose.

      The lodger had with him a paper, which he said was the list of the things sold, with the names of the men who had the keeping of them. He left it as a pledge for his bill. Gil Recuero was owed 238 maravedís by the lodger when he left. The petitioner's daughter, who reads, thinks that it looks like any storekeeper's list and says that there is nothing in it about pearls; but she is young, and does not consider that people who are selling the King's goods would hardly write that at the top. It is copied here exactly, except for a corner that was used to light the fire before its importance was understood.

      {register}

      In further proof the petitioner says that he has known worm all his life, having it in the beams of his cellar, and that the house has not sunk. He has also put the matter to several of his regular customers, among them a retired ferryman and a man who once went to the islands of the sugar, and they all agreed with him, it being then his turn to pour. It is true that one of the real survivors came in during August and, on hearing the story, offered to break a stool over the teller; but the petitioner asks why he should be so hot about it if there were nothing to hide.

      He regrets that he cannot produce the lodger, who went out one morning to hear early mass and has not yet returned, taking with him by mistake a blanket and a pewter salt cellar. Nor can he give the name of the seaman who had the fever, except that it was either Pedro or something like Sancho. He would know the lodger again anywhere, by the ear, although he has been unable to settle with his wife which side it was on. If the gentlemen would have all such men taken up throughout the province, he would willingly come and look them over.

      He has been told that there exists a notary's act which says otherwise, with many signatures. He does not wish to speak ill of notaries, several of whom drink at his house, but he observes that the act was written by one of the very persons who stood round the fire, and on the other side of the world, where a man may put what he likes.

      He reckons that a vessel of that size, with her gear and the pearls, cannot be worth less than a good street of houses, and he will be content with his fifth in money. Should the gentlemen find after all that there is nothing in the matter, he asks that they at least order him to be paid for nine nights' lodging, the jugs, the blanket and the salt cellar, since these were laid out in the service of the Crown. A student wrote this for him, at the price of a supper, and wishes it to be known that he only put down what he was told.
    es: |
      Muy magníficos señores de la pesquisa: Gil Recuero, que tiene el mesón de los Tres Arenques detrás de la pescadería, besa sus manos y dice que ha oído pregonar en la plaza que quien sepa de algún fraude contra la pasada armada llevará el quinto de lo que se cobre. Él nunca se ha embarcado, por ser propenso a vahídos, pero hace veinte años que tiene la mar en casa todas las noches, y cree que más verdades se derraman en sus mesas que se juran ante la de vuestras mercedes. Ofrece, pues, lo que sigue, y pide que su nombre vaya bien escrito en la libranza.

      En julio posó en su casa nueve noches un hombre con una sola oreja, que se daba por amigo del alma de un marinero de los que volvieron en la capitana. No había hecho él el viaje, pero veló al otro en unas calenturas y se lo oyó todo, parte de ello estando en su juicio. Los Tres Arenques tiene 7 camas y en ellas duerme el doble de gente. Según él, la nao que quemaron en las islas de la especia no tenía más necesidad de fuego que la escalera del suplicante. {fact1} Un carpintero con ganas la habría dejado buena entre el almuerzo y las vísperas, y aún le sobrara tiempo para ir a pescar.

      Preguntado por qué la quemaron entonces, el huésped se puso un dedo junto a la nariz y pidió otro jarro. Fue saliendo poco a poco que los oficiales habían vendido antes todo el aparejo al rey de aquella tierra, a cambio de perlas, y que el fuego se encendió para que nadie pudiera contar lo que faltaba. Otra noche dijo que no la quemaron, sino a un montón de leña del mismo tamaño, y que hoy anda por aquellos mares con la proa dorada. El huésped de la Santa Olalla rompió una cama de 625 maravedís mostrando cómo se balanceaba. El suplicante da las dos versiones para que los señores escojan.

      Traía el huésped un papel que decía ser la lista de lo vendido, con los nombres de quienes lo tenían a su cargo. Lo dejó en prenda de la cuenta. La hija del suplicante, que sabe leer, opina que parece la lista de cualquier pañolero y que allí no se habla de perlas; pero es moza, y no considera que quien vende la hacienda del Rey mal iba a ponerlo en el encabezamiento. El huésped debía a Gil Recuero 238 maravedís cuando se fue. Va copiado al pie de la letra, salvo una esquina con que se encendió la lumbre antes de conocerse su importancia.

      {register}

      Para mayor prueba dice el suplicante que conoce la carcoma de toda la vida, por tenerla en las vigas de la bodega, y que la casa no se ha ido a pique. Ha consultado además el caso con varios parroquianos, entre ellos un barquero jubilado y uno que fue una vez a las islas del azúcar, y todos le dieron la razón, tocándole a él entonces convidar. Cierto es que en agosto entró uno de los que volvieron de veras y, al oír la historia, quiso romper un taburete sobre quien la contaba; pero el suplicante pregunta a qué tanto calor si no hubiera nada que tapar.

      Siente no poder presentar al huésped, que salió una mañana a oír misa de alba y aún no ha vuelto, llevándose por equivocación una manta y un salero de peltre. Tampoco puede dar el nombre del marinero de las calenturas, sino que era Pedro o cosa parecida a Sancho. Al huésped lo conocería en cualquier parte por la oreja, aunque no ha podido concertar con su mujer de qué lado la tenía. Si los señores mandasen prender a todos los de esa seña en la provincia, él iría de buena gana a mirarlos.

      Le han dicho que existe un acta de escribano que dice lo contrario, con muchas firmas. No quiere hablar mal de los escribanos, varios de los cuales beben en su casa, pero hace notar que el acta la escribió uno de los mismos que estaban alrededor de la hoguera, y al otro lado del mundo, donde cada cual pone lo que se le antoja.

      Calcula que una nao de ese porte, con sus pertrechos y las perlas, no puede valer menos que una buena calle de casas, y se contentará con su quinto en dinero. Si al cabo hallaren los señores que no hay nada en el asunto, pide que al menos le manden pagar las nueve noches, los jarros, la manta y el salero, pues se gastaron en servicio de la Corona. Esto se lo escribió un estudiante por el precio de una cena, el cual desea que conste que no puso sino lo que le dictaron.
