- role: routine
  kind: {en: memorandum, es: memoria}
  date: 1533-05-18
  days: 40
  register: ventures
  title: {en: "The chaplain's cases of conscience on buying and selling", es: "Casos de conciencia del capellán sobre compras y ventas"}
  summary:
    en: Fray Anselmo weighs the men's private exchanges and asks what a just price is so far from home.
    es: Fray Anselmo examina los trueques de la gente y se pregunta cuál es el precio justo tan lejos de casa.
  text:
    en: |
      I, Fray Anselmo de Cuéllar, put these doubts on paper in order to submit them to wiser men if I should ever again be where there are any. During the Easter confessions I noticed a new sin going round. For many months I had heard nothing but despair, blasphemy and the theft of food, and knew what to say. Now one man after another knelt down and told me, with a kind of glow, that he had given a heathen a broken buckle for what would buy a cow at home, and wished to know whether he had to be sorry.

      The doctors teach that a thing should be sold for what it is worth, and that whoever gets more than half as much again must make restitution. I have the passage by heart. But they do not say where it is to be worth it. A pound of cloves is a morning's work here and a month's at San Telmo, and it is the same pound; I have looked at one for a long time to see where the difference is kept. I can only conclude that it is made of distance, and that what we shall be selling at home is not really the spice but our own misery in fetching it.

      So as not to reason in the air, I asked the men to tell me their bargains outside the sacrament, where I should be free to write them down, and also where they had put the proceeds, since a man's hiding place tells me something of the state of his soul. They were very willing. Most of them have nobody else to boast to. These are the cases that I have collected since about Easter.

      {register}

      Being still uneasy, I went with the interpreter to one of the islanders, who had given a great bag of nutmeg for an old steel cap, and told him frankly that I feared he had been wronged. He was much embarrassed. After some pressing it came out that he had been to his own priest with the same scruple. He had taken good iron, he said, from poor sick strangers, who were evidently not in their right minds, in exchange for stuff that falls off trees; and he had been told to give something to the poor and not do it again.

      I have since called on that priest, an old man with a cough, who keeps a school. We are of course bound to regard each other as lost, and got that over at the beginning. It appears that his law says very much what ours does about weights, usury and praising one's own goods, and that he has the same success with it. He asked me whether, if each of two men believes that he has cheated the other, there are two sins or none. I said that I thought there were two sins and no injury. He has asked for time to consider this.

      For the present I have adopted the following rules. Where both parties have seen the goods in daylight and gone away pleased, I do not interfere. Where a man has said that a thing was silver, or that it would keep off bullets, or that it had belonged to the Pope, he must go back and unsay it. Whoever has sold what he borrowed must restore it, and whoever has sold a blessed medal must get it back or else explain to the buyer what it is for, which has so far produced one inquirer and one complaint that it does not work.

      What troubles me more is not in the books. In the hunger these men shared a rat in eight parts, and I saw one give his water to a boy he did not like. Now they have each a bag, and lie awake on it. They have begun to say mine. Two who held each other up to receive the sacrament, in the middle of that ocean, are not on speaking terms over three pounds of pepper. I prayed daily that we might be delivered from want, and I do not take it back, but I had not understood that it would be like this.

      I preached on all this last Sunday, taking the camel and the needle's eye. Afterwards a gunner stayed to ask me what needles were fetching.

      I must add my own case, for the sake of completeness. A woman whose child I had sat with brought me a little basket of mace, and I could not refuse it without offence. By my vow I can own nothing, and I intended to give it to the common stock next morning. That was three weeks ago. I find that I have calculated what it would fetch, and that it would just put a new roof on our infirmary at home, and that I have moved it twice to a safer place. I shall hand it in tomorrow. I see that I have written that before.
    es: |
      Yo, fray Anselmo de Cuéllar, pongo estas dudas por escrito para someterlas a hombres más sabios, si vuelvo a estar donde los haya. En las confesiones de Pascua noté que corría un pecado nuevo. Llevaba muchos meses sin oír más que desesperación, blasfemias y hurtos de comida, y sabía qué decir. Ahora se arrodillaban uno tras otro a contarme, con cierto resplandor, que habían dado a un gentil una hebilla rota por lo que en casa compraría una vaca, y querían saber si tenían que arrepentirse.

      Enseñan los doctores que la cosa debe venderse por lo que vale, y que quien saca más de la mitad por encima ha de restituir. Me sé el pasaje de memoria. Pero no dicen dónde ha de valerlo. Una libra de clavo es aquí el trabajo de una mañana y en San Telmo el de un mes, y es la misma libra; he mirado una largo rato por ver dónde guarda la diferencia. Solo alcanzo a concluir que está hecha de distancia, y que lo que venderemos en casa no es en verdad la especia, sino nuestra miseria en ir por ella.

      Por no discurrir en el aire, pedí a los hombres que me contasen sus tratos fuera del sacramento, donde tuviera libertad de apuntarlos, y también dónde habían puesto la ganancia, porque el escondrijo de cada cual me dice algo del estado de su alma. Se prestaron de muy buen grado. Los más no tienen otro ante quien alabarse. Estos son los casos que he recogido desde la Pascua, poco más o menos.

      {register}

      Como seguía inquieto, fui con el intérprete a ver a un isleño que había dado un gran saco de nuez por un casquete viejo, y le dije con franqueza que temía que lo hubiesen agraviado. Se turbó mucho. A fuerza de instarle salió que él había acudido a su propio sacerdote con el mismo escrúpulo. Había tomado buen hierro, decía, de unos pobres forasteros enfermos, que a la vista estaba que no regían, a cambio de una cosa que se cae de los árboles; y le habían mandado dar algo a los pobres y no repetirlo.

      Después he visitado a ese sacerdote, un viejo con tos que tiene escuela. Estamos obligados, claro es, a tenernos el uno al otro por perdidos, y eso lo despachamos al principio. Resulta que su ley dice casi lo mismo que la nuestra sobre pesas, usura y alabar el propio género, y con el mismo fruto. Me preguntó si, cuando cada uno de dos hombres cree haber engañado al otro, hay dos pecados o ninguno. Dije que, a mi ver, dos pecados y ningún daño. Ha pedido tiempo para pensarlo.

      Por ahora he adoptado estas reglas. Cuando ambas partes han visto el género de día y se han ido contentas, no me meto. Cuando uno ha dicho que algo era de plata, o que paraba las balas, o que había sido del papa, debe volver y desdecirse. Quien vendió lo prestado ha de restituirlo, y quien vendió una medalla bendita ha de recobrarla o explicar al comprador para qué sirve, lo cual ha producido hasta hoy un catecúmeno y una queja de que no funciona.

      Lo que más me aflige no viene en los libros. En el hambre estos hombres partían una rata en ocho, y vi a uno dar su agua a un muchacho que no le caía bien. Ahora tiene cada cual su talega, y se desvela encima. Han empezado a decir mío. Dos que se sostuvieron el uno al otro para comulgar, en mitad de aquel océano, no se hablan por tres libras de pimienta. Yo pedía a diario que se nos librase de la necesidad, y no lo retiro, pero no había entendido que sería así.

      Prediqué sobre todo esto el domingo pasado, tomando el camello y el ojo de la aguja. Al acabar se quedó un lombardero a preguntarme a cómo se pagaban las agujas.

      Debo añadir mi propio caso, para que nada falte. Una mujer a cuyo hijo velé me trajo un cestillo de macis, y no pude rehusarlo sin ofensa. Por mi voto nada puedo poseer, y pensaba entregarlo al común a la mañana siguiente. De eso hace tres semanas. Advierto que he calculado lo que darían por él, y que alcanzaría justo para retejar la enfermería de mi convento, y que lo he mudado dos veces a lugar más seguro. Mañana lo entrego. Veo que eso ya lo he escrito otras veces.
- role: routine
  kind: {en: report, es: parte}
  date: 1533-06-18
  days: 14
  register: ventures
  title: {en: "The constable's search for undeclared spice", es: "Registro del alguacil en busca de especia sin declarar"}
  summary:
    en: What the constable found hidden aboard, and what each owner admitted having given for it.
    es: Lo que el alguacil halló escondido a bordo y lo que cada dueño confesó haber dado por ello.
  text:
    en: |
      Sir, you ordered me to find out why the Garza, with the same cargo as was calculated for her, floats four inches deeper than the calculation, and while I was about it to look into the other two. I have been a fortnight at the work with two men and an iron rod. I was for nine years a gate officer of the excise before I came to sea, and had thought that I was done with putting my hand into other people's bedding; but it is like swimming, and I confess that when I got the first whiff from behind a bulkhead I felt ten years younger.

      The ordinary method, which is by the nose, is of no use here, where the very cat smells like a baked ham. I have gone instead by the eye, and chiefly by the eye of the owner. I have the watch stand in a row while I walk slowly about the deck, tapping things, and I look not at what I tap but at them. There is always one who begins to take an interest in the horizon. When he starts to whistle I am within a yard, and when he asks if I would not like a drink of water I have only to put out my hand.

      As you directed, I gave out that whoever owned to a hoard when it was found, and told truly what he had paid, should keep it and have it counted against his allowance. This has made them quite chatty. The last column shows where each man says that he will keep it from now on, and some, as you will see, have not yet got into the spirit of the thing. The dates are those of my finding it or of his thinking better of it.

      {register}

      For the instruction of my successors I note the places. Inside the bore of two guns. In the hollow of a bamboo that had been lashed along a yard as if to strengthen it. In the sandbox of the galley, the false bottom of the tar bucket and the body of a guitar. Plaited into a fender. In the bandage of a man who has been excused duty since May with a swollen leg, and whose leg, when we had got down to it, was rather thin. Behind the image of Our Lady in the great cabin there were five separate bags, each owner believing that he alone had thought of it.

      Most of this does no harm beyond the weight. But in the Garza I found that someone had emptied a cask in the ground tier, which is on the steward's list as water, and filled it with cloves and put back the bung. It would have been come to in about the fourth month. I have not found the man, and I have not tried as hard as I might, because I showed the cask to the whole company and explained it to them, and from the way they looked round at one another I think that if I named him you would have a killing to deal with.

      I have since had every cask in the three vessels sounded, and the rest are honest. I also found, in the course of the search, a number of things that I was not looking for: the missing sandglass, a letter that a man has been writing to his wife since the winter and cannot finish, and a bag of biscuit crumbs, quite green, which its owner knows to be of no use and begged me not to take. There were eleven such bags in all. I put them back as they were and have not entered them.

      You will ask whether I searched the officers. I did, sir, as your order said everyone, and I have put the result on a separate paper, which you may prefer to read alone and near a candle. I will say only that rank makes no difference except to the quality of the bag. In your own cabin I found nothing whatever, although I took up the floor. I have never had that happen before, and I hope that you will not think it a liberty if I say that you ought to get a little something, as you have a mother.

      The rod was borrowed from the armourer and has been returned. He complains that it now flavours whatever he stirs with it, and I have told him that there are dukes who would be glad of it.

      The whole comes to about three of the four inches. The other is still aboard somewhere, and I respect it. I recommend that no one be flogged, since we shall need all their backs, and that the boats be searched at the side from now until we sail. I have been offered in the course of these two weeks some sixty pounds of spice to look the other way, and have refused it; what I have in my own chest was come by regularly, and is under the lining of the lid, to save anyone the trouble.
    es: |
      Señor, me mandó vuestra merced averiguar por qué la Garza, con la misma carga que se le calculó, cala cuatro pulgadas más que el cálculo, y de paso mirar las otras dos. Llevo en ello quince días con dos hombres y una varilla de hierro. Fui nueve años guarda de puertas en la alcabala antes de embarcarme, y creía haber acabado de meter la mano en jergones ajenos; pero es como nadar, y confieso que al primer barrunto detrás de un mamparo me sentí diez años más mozo.

      El método ordinario, que es por la nariz, no sirve aquí, donde hasta el gato huele a jamón asado. Me he guiado por el ojo, y principalmente por el ojo del dueño. Pongo a la guardia en fila mientras paseo despacio por cubierta dando golpecitos, y no miro lo que golpeo, sino a ellos. Siempre hay uno que empieza a interesarse por el horizonte. Cuando rompe a silbar estoy a una vara, y cuando me pregunta si no querría un trago de agua no tengo más que alargar la mano.

      Según me ordenó, hice saber que quien reconociese su escondite al ser hallado, y dijese con verdad lo que pagó, conservaría el género a cuenta de su hueco. Eso los ha vuelto muy habladores. La última columna muestra dónde dice cada uno que lo guardará en adelante, y algunos, como verá, no han entrado todavía en el espíritu de la cosa. Las fechas son las de mi hallazgo o las de su arrepentimiento.

      {register}

      Para enseñanza de mis sucesores anoto los sitios. Dentro del ánima de dos piezas. En el hueco de un bambú trincado a una verga como para reforzarla. En la arena del fogón, en el doble fondo del balde de la brea y en la caja de una guitarra. Trenzado en una defensa. En la venda de uno rebajado de servicio desde mayo por una pierna hinchada, la cual, cuando llegamos a ella, era más bien flaca. Detrás de la imagen de Nuestra Señora de la cámara había cinco talegas distintas, y cada dueño creía que solo a él se le había ocurrido.

      Casi nada de esto hace más daño que el peso. Pero en la Garza hallé que alguien había vaciado una pipa de la andana baja, que en la lista del despensero figura como agua, la había llenado de clavo y le había vuelto a poner el tapón. Se habría llegado a ella hacia el cuarto mes. No he dado con el hombre, ni me he esforzado cuanto podía, porque enseñé la pipa a toda la gente y se lo expliqué, y por cómo se miraron unos a otros creo que, si lo nombrase, tendría vuestra merced una muerte que juzgar.

      Después he hecho sondar todas las pipas de las tres naos, y las demás son honradas. Hallé también en el registro varias cosas que no buscaba: la ampolleta que faltaba, una carta que un hombre viene escribiendo a su mujer desde la invernada y no logra acabar, y una bolsa de migas de bizcocho, ya verdes, que su dueño sabe que no sirven y me rogó que no le quitase. Bolsas así había once en total. Las dejé como estaban y no las he asentado.

      Preguntará si registré a los oficiales. Sí, señor, pues la orden decía a todos, y he puesto el resultado en papel aparte, que quizá prefiera leer a solas y cerca de una vela. Diré solo que el grado no se nota más que en la calidad de la talega. En la cámara de vuestra merced no hallé nada en absoluto, aunque levanté el suelo. Nunca me había pasado, y espero que no tome a atrevimiento que le diga que debería hacerse con alguna cosilla, puesto que tiene madre.

      La varilla era prestada del armero y se le ha devuelto. Se queja de que ahora da sabor a cuanto remueve con ella, y le he dicho que duques hay que se darían por contentos.

      Todo junto da unas tres de las cuatro pulgadas. La otra sigue a bordo en alguna parte, y la respeto. Recomiendo que no se azote a nadie, porque vamos a necesitar todas las espaldas, y que se registren los bateles al costado desde hoy hasta la partida. En estas dos semanas me han ofrecido unas sesenta libras de especia por mirar a otro lado, y las he rehusado; lo que tengo en mi caja es bien habido, y está bajo el forro de la tapa, por ahorrarle a nadie el trabajo.
- role: routine
  kind: {en: letter, es: carta}
  date: 1533-03-30
  days: 35
  register: ventures
  title: {en: "A cabin boy tells his mother how he went into business", es: "Un grumete cuenta a su madre cómo se metió en negocios"}
  summary:
    en: A boy who runs errands between the seamen and the islanders lists the swaps that he arranged.
    es: Un muchacho que hace recados entre marineros e isleños enumera los cambios que ha concertado.
  text:
    en: |
      Dear mother, I am alive. The notary's clerk is writing this for me at two nutmegs the page, so I will not put in much about the voyage, which was long. There is no way to send it and I shall have to bring it myself, but I want to get it down while I remember, and you can have the priest read it to you while I am having my dinner. I have lost three teeth but they were at the side. I have grown so that my breeches are up to the knee, or would be if I had not sold them.

      You always said that I should come to nothing because I could not stop talking to people in the street. Well, mother, it turns out to be a profession. When we came here I was put to mind the boat, and there were some boys minding theirs, and by the time the grown men had finished bowing to each other we had been all round the town. I did not know that I was learning the language. I thought that I was just finding out where things were. Now there is only Señor Malaq who has more of it, and he is busy with the King.

      So when one of our men wants to sell something he comes to me, and I tell my friend Bayu, and Bayu knows whose aunt would like it. We take one clove in twenty from each side and neither side knows about the other. I do not think that this is wrong as we have to do a lot of running. I keep it all in my head, and also where each man stows his, in case he should forget. The clerk does not believe that I can, so I am going to say over the last five weeks and he can put it in lines.

      {register}

      He says that he will check it against the notary's book and I have said that he had better not, as mine is the right one. Now I will tell you my own affairs. I began with one bent nail, which I found. I got four limes for it, and gave those to a man with bad gums for a fish hook, and so on, and I will not go through it all because of the expense, but at one time I had a goat. At present I have nineteen pounds of cloves, a hat and a half share in a monkey. The factor has asked me twice to come and see him when I am older.

      Bayu is about my size and has been on his own since the mountain last blew up. He can walk up a tree. He did not believe me about snow and I did not believe him about the lizard that flies, and then he showed me the lizard, so I am behind. His people do not eat pork and wash all the time, even when they have not fallen in anything. I have been to his aunt's, where they gave me something so hot that I could hear it, and they all watched, and I finished it for the honour of the King and of our street.

      I made one bad bargain and I will tell you so that you do not hear it from others. I sold the knife that was father's. It was in the first week, when I was still so hungry that I could not think, and I got a bunch of bananas for it and ate them behind a canoe. Afterwards I felt very bad. It took me a month to find who had it, for it had been sold four times and gone up in price, and it cost me the goat. But I have it on a string now and it is just the same, except that somebody has cleaned it.

      They say that at home my cloves will be worth more than you get for washing in three years. I have been thinking what we should do. I think that first we should pay the baker, and go in together to do it, at a time when the shop is full. Then a bed for you with legs. Then, if there is any over, I should like to buy a small quantity of scissors and come back here, because I know where I could place them. Do not say no at once. Inés can have the monkey's half that is mine, which is the front.

      If the cooper's boy has been going about saying that I would be sick the whole way, you can tell him that it was only as far as the first island.

      Some of the men you know are not coming back and I have been told to let the captain say which. Do not ask me at the quay in front of their wives. I say my prayers most nights and have kept the scapular on, although I have had a very good offer. The clerk says that we are at the bottom of the page and that if I want to send my love it will be another two nutmegs, so I will give you that when I see you. Your son, who made this mark himself, Perico.
    es: |
      Querida madre: estoy vivo. Esta me la escribe el oficial del escribano a dos nueces moscadas la plana, así que no pondré mucho del viaje, que fue largo. No hay manera de mandarla y tendré que llevarla yo, pero quiero dejarlo puesto mientras me acuerdo, y se la puede leer el cura mientras yo como. He perdido tres dientes, pero eran de los de al lado. He crecido tanto que los calzones me llegan a la rodilla, o me llegarían si no los hubiera vendido.

      Usted siempre decía que yo no llegaría a nada porque no sabía dejar de hablar con la gente por la calle. Pues, madre, resulta que es un oficio. Cuando llegamos me pusieron a cuidar el batel, y había unos chicos cuidando el suyo, y para cuando los mayores acabaron de hacerse reverencias ya habíamos dado la vuelta a todo el pueblo. Yo no sabía que estaba aprendiendo la lengua. Creía que solo estaba enterándome de dónde quedaban las cosas. Ahora solo sabe más el señor Malaq, y él anda ocupado con el rey.

      Así que cuando uno de los nuestros quiere vender algo viene a mí, y yo se lo digo a mi amigo Bayu, y Bayu sabe a la tía de quién le gustaría. Llevamos un clavo de cada veinte a cada parte, y ninguna sabe lo de la otra. No creo que esté mal, porque tenemos que correr mucho. Lo llevo todo en la cabeza, y también dónde guarda cada uno lo suyo, por si se le olvida. El oficial no se cree que pueda, así que voy a decirle las últimas cinco semanas y que lo ponga en renglones.

      {register}

      Dice que lo va a cotejar con el libro del escribano, y le he dicho que mejor no, porque el bueno es el mío. Ahora le cuento mis negocios. Empecé con un clavo de hierro torcido, que me encontré. Me dieron por él cuatro limas, y se las di a uno de encías malas por un anzuelo, y así, y no lo cuento todo por el gasto, pero llegué a tener una cabra. Ahora tengo diecinueve libras de clavo, un sombrero y la mitad de un mono. El factor me ha dicho dos veces que vaya a verlo cuando sea mayor.

      Bayu es como yo de alto y está solo desde la última vez que reventó el monte. Sabe subir andando a un árbol. Él no me creyó lo de la nieve y yo no le creí lo del lagarto que vuela, y luego me enseñó el lagarto, así que voy perdiendo. Los suyos no comen tocino y se lavan a todas horas, aunque no se hayan caído en nada. He estado en casa de su tía, donde me dieron una cosa tan picante que la oía, y todos miraban, y me la acabé por la honra del rey y de nuestra calle.

      Hice un mal trato y se lo digo para que no lo sepa por otros. Vendí el cuchillo que era de padre. Fue la primera semana, cuando todavía tenía tanta hambre que no podía pensar, y me dieron un racimo de plátanos y me los comí detrás de una canoa. Luego me sentí muy mal. Tardé un mes en dar con quien lo tenía, porque lo habían vendido cuatro veces y había subido, y me costó la cabra. Pero ya lo llevo de un cordel y está igual, solo que alguien lo ha limpiado.

      Dicen que en casa mi clavo valdrá más de lo que saca usted lavando en tres años. He estado pensando lo que haremos. Creo que lo primero pagar al panadero, y entrar los dos juntos a hacerlo, a una hora en que esté la tienda llena. Luego una cama con patas para usted. Luego, si sobra, querría comprar una partidita de tijeras y volver aquí, porque sé dónde colocarlas. No diga que no en seguida. Inés puede quedarse con mi mitad del mono, que es la de delante.

      Si el chico del tonelero ha ido diciendo por ahí que yo iría mareado todo el camino, puede decirle que fue solo hasta la primera isla.

      Algunos de los que usted conoce no vuelven, y me han dicho que deje al capitán decir cuáles. No me lo pregunte en el muelle delante de sus mujeres. Rezo casi todas las noches y sigo con el escapulario puesto, aunque he tenido una oferta muy buena. Dice el oficial que estamos al pie de la plana y que si quiero mandarle un abrazo son otras dos nueces, así que se lo daré cuando la vea. Su hijo, que hizo él solo esta señal, Perico.
- role: routine
  kind: {en: inventory, es: inventario}
  date: 1531-12-20
  days: 18
  register: goods
  title: {en: "Airing of the merchandise at Bahía de los Loros", es: "Oreo de las mercaderías en Bahía de los Loros"}
  summary:
    en: The bales are landed and opened after the heat of the line, before an audience from the forest.
    es: Los fardos se desembarcan y se abren tras los calores de la línea, ante un público venido del bosque.
  text:
    en: |
      The factor having noticed a smell in the after hold of the flagship, different from the usual one, obtained the captain-general's leave to land the merchandise of all five vessels and see what the calms had done to it. I, his clerk, kept the list. We chose a spit of clean sand at the north end of the bay, with water on three sides so that it could be guarded, and rigged lines between oars. It took four days to get the things out, since they had been put in first, on the reasoning that they would be wanted last.

      During the three weeks that we lay near the line the holds were like the inside of a loaf. Everything that could sweat did so, and dripped on whatever was beneath. Glue let go, wax ran, and leather grew a blue nap like a peach. Things that had been packed apart were found to have become acquainted. We opened one case that was marked as ribbon and combs, and lifted out the contents in a single piece, and the factor walked away along the beach for a little while with his hands behind him.

      On the whole, however, it is less bad than we feared, and the soldered chests of cloth, of which we tried one, are as fresh as the day they were shut. Each package was opened by a seaman and the contents spread, wiped, counted and given a full day of sun. The marks are those that the merchants put on at home, where they can still be read. I give the lots in the order in which we came to them.

      {register}

      By the second week we had a quarter of a mile of red and yellow stuff flying in the wind, and the mirrors laid out in rows, and it brought the people of the country out of the woods. They sat down in a line on the other side of the creek, some two hundred of them, and watched all day with the closest attention. They evidently took it for a religious ceremony. When we turned the blankets they murmured, and when it came on to rain and we ran about gathering everything in, they rose and went home, much satisfied.

      We are under orders to keep the stock for the spice countries, and these people have nothing that the partners want. But it was not in nature to have a shop open and not sell. The factor allowed some of the spoilt pieces to go for fowls and sweet roots, by way of practice, and has made several observations. They do not care for cloth, having nowhere to put it. They will give anything for a fish hook. And they will not haggle: if you say that it is not enough they give you the whole, and look sorry for you, which he finds very unsettling.

      The parrots for which the bay is named have been a worse trouble than any thief. They come down in hundreds at daybreak, and are drawn to whatever shines, and can undo a knot. We have lost to them a quantity of rings and I do not know how many bells. These can now be heard at all hours in the tops of the trees, a long way inland, going from place to place. I have entered them as wastage, though the factor thinks that, since they have been distributed among the inhabitants, they might go under presents.

      For the repacking we have used what the place affords. The ironware has been dipped in hot tallow and rolled in leaves. Among the woollens we have put a bitter bark that the natives rub on themselves against flies, and which certainly keeps off the seamen. Every case now stands on battens, with a space behind it, and has its contents painted on the end that faces outward, an idea that came to the factor in the night and that he says will one day be adopted everywhere.

      One case belonging to nobody was found among ours, addressed to a convent in the hills behind San Telmo and containing wafers. It must have been put on the wrong cart. The chaplain has taken charge of it.

      All is to be aboard again by Christmas Eve. The loss I put at about one part in twenty, counting the parrots. The pilot, who came by while we were folding, asked how the goods would stand cold; and when the factor said that he had understood we were going to the tropics, he said yes, eventually, and walked on. The factor has been thoughtful since, and has had me move the blankets to the top of the list and then, after further reflection, to the bottom of the hold.
    es: |
      Habiendo notado el factor en la bodega de popa de la capitana un olor distinto del acostumbrado, alcanzó licencia del capitán general para desembarcar las mercaderías de las cinco naos y ver qué les habían hecho las calmas. Yo, su escribiente, llevé la lista. Escogimos una lengua de arena limpia al norte de la bahía, con agua por tres lados para poder guardarla, y armamos tendederos entre remos. Sacar las cosas llevó cuatro días, porque se habían metido las primeras, con el razonamiento de que harían falta las últimas.

      Las tres semanas que pasamos junto a la línea, las bodegas fueron como el interior de una hogaza. Cuanto podía sudar sudó, y goteó sobre lo de abajo. La cola se soltó, la cera se corrió y el cuero crió una pelusa azul como de melocotón. Cosas que se embalaron separadas resultaron haber trabado conocimiento. Abrimos una caja rotulada como cintas y peines y sacamos el contenido de una pieza, y el factor se fue un ratito playa adelante con las manos a la espalda.

      En conjunto, sin embargo, es menos de lo que temíamos, y las arcas soldadas del paño, de las que probamos una, están tan frescas como el día que se cerraron. Cada bulto lo abrió un marinero, y lo de dentro se tendió, se limpió, se contó y tuvo un día entero de sol. Las marcas son las que pusieron los mercaderes en casa, donde aún pueden leerse. Doy las partidas por el orden en que llegamos a ellas.

      {register}

      A la segunda semana teníamos un cuarto de milla de telas rojas y amarillas ondeando al viento, y los espejos puestos en hileras, y eso sacó del bosque a la gente de la tierra. Se sentaron en fila al otro lado del estero, unos doscientos, y miraban todo el día con suma atención. Es evidente que lo tomaron por ceremonia religiosa. Cuando volvíamos las mantas murmuraban, y cuando rompía a llover y corríamos a recogerlo todo, se levantaban y se iban a casa muy satisfechos.

      Tenemos orden de guardar el surtido para las tierras de la especia, y esta gente no tiene nada que los socios quieran. Pero no estaba en lo natural tener tienda abierta y no vender. El factor dejó ir algunas piezas dañadas por aves y raíces dulces, a modo de ensayo, y ha hecho varias observaciones. El paño no les interesa, por no tener dónde ponérselo. Por un anzuelo dan lo que sea. Y no regatean: si se les dice que es poco, lo dan todo y lo miran a uno con lástima, cosa que a él lo desazona mucho.

      Los loros que dan nombre a la bahía han sido peor plaga que cualquier ladrón. Bajan a cientos al amanecer, acuden a cuanto brilla y saben deshacer un nudo. Nos han llevado buena porción de sortijas y no sé cuántos cascabeles. Ahora se oyen a todas horas en las copas de los árboles, muy tierra adentro, yendo de un lado a otro. Los he asentado como merma, aunque el factor opina que, pues se han repartido entre los habitantes, podrían ir en regalos.

      Para volver a embalar hemos usado lo que da el lugar. El hierro se ha bañado en sebo caliente y envuelto en hojas. Entre las lanas hemos puesto una corteza amarga con que los naturales se frotan contra las moscas, y que desde luego ahuyenta a los marineros. Cada caja va ahora sobre listones, con un hueco detrás, y lleva pintado lo que contiene en la cara que mira afuera, idea que le vino al factor de noche y que, según dice, algún día se adoptará en todas partes.

      Entre las nuestras apareció una caja que no es de nadie, dirigida a un convento de la sierra de San Telmo y llena de obleas. Debieron de subirla al carro que no era. Se ha hecho cargo de ella el capellán.

      Todo ha de estar de nuevo a bordo para Nochebuena. Calculo la pérdida en una vigésima parte, contando los loros. El piloto, que pasó mientras doblábamos, preguntó qué tal aguantaría el género el frío; y al decirle el factor que tenía entendido que íbamos a los trópicos, dijo que sí, con el tiempo, y siguió andando. El factor anda pensativo desde entonces, y me ha hecho pasar las mantas a lo alto de la lista y luego, pensándolo mejor, al fondo de la bodega.
- role: routine
  kind: {en: inventory, es: inventario}
  date: 1532-07-28
  days: 30
  register: goods
  title: {en: "Winter survey of the wares at Puerto Quebranto", es: "Reconocimiento de invierno de los géneros en Puerto Quebranto"}
  summary:
    en: Pardo goes through his stock in the cold and answers those who want it shared out.
    es: Pardo repasa sus existencias en pleno frío y responde a quienes piden que se repartan.
  text:
    en: |
      I make this survey because it is due, and because the surgeon says that every man should have something to do each day at a fixed hour. The merchandise is in a hut of stones and turf above the tide mark, where it was put when the vessels were laid over for repair. There are about six hours of light, and the ink has to be kept in my armpit. I have not seen a customer for seven months. If anyone should wish to know what is the least useful thing in the world, I can tell him that it is a keg of little bells in a country where there is nobody.

      To the stock in the hut I have added what was saved of the share that went in the Golondrina, which the men carried back over the rocks on their shoulders. I did not ask them to. They had been told so often that these cases were the purpose of the voyage that they brought them out of the surf before their own bedding, and one of them walked eleven days with a box of combs. When he set it down in front of me I could think of nothing to say except that I would give him a receipt.

      The cold has done less harm than the heat did, and has at least put a stop to the moth. Glass has suffered, and pewter has come out in a kind of grey scab. I have been given a different man each day to do the opening, the duty being much sought after as it is out of the wind. We go slowly, and I let them handle the things for longer than is needed. The results are as follows.

      {register}

      I come to the matter on which I have been called names. At the beginning of June a deputation asked that the cloth be given out to the men, who are standing watch in sacks. I refused. I said that it was not mine; that without it we should reach the islands as beggars and go home empty, and all that had been borne so far would have been for nothing. I believe that this is correct. I have gone over it a great many times, at night, lying on some three thousand yards of the best wool, and I cannot find the flaw.

      On the ninth of this month a lad from the Garza was found dead at his post in the morning, sitting up. I went that day to the captain-general and said that on a closer inspection a number of the blankets and all the coarser bales appeared to me to be unfit for sale. He asked whether I would put that in writing. I said that I would. He said that he had been hoping for some weeks that they might be deteriorating. They have been issued on loan, a piece to every two men, to be handed back when we reach the warm latitudes.

      The effect is singular. The whole company now goes about in scarlet and yellow, with red caps, in the midst of this desolation, like a college of cardinals gathering mussels. They can be seen from a great distance, which has already saved two who were lost in the snow. I have asked them not to cut the pieces or sit down in them more than they can help. I know quite well what I shall get back, and have begun to think how it may be described to the purchaser as a finish much in favour at our court.

      Some other articles have found uses that the makers did not intend. The basins are employed to melt snow, and the fish hooks, for once, to catch fish. The paper goes inside shirts. I was asked for a mirror by the surgeon, to hold to the lips of doubtful cases, and he has kept it. I lent another to a man who wished to trim his beard, but he looked for a moment and brought it back, and I have since thought it better to say that they are all packed at the bottom.

      A fox has been coming to the hut at night and has eaten the straps off two bales. I had meant to set a snare, but it is the only creature on this coast that has shown any interest in the stock, and I have not had the heart.

      The soldered chests I have not touched and will not, unless it comes to the last. They are what we shall buy the cargo with, if there is a strait, and if there are islands. It is part of my duty to believe so, and I find that it helps to go on writing prices on things. Yesterday I marked a padlock at twelve pounds of cloves, and the man who was with me asked what a clove tree looked like; and I told him, at some length, though I have never seen one, and we both felt a good deal warmer.
    es: |
      Hago este reconocimiento porque toca, y porque dice el cirujano que todo hombre debe tener algo que hacer cada día a hora fija. Las mercaderías están en una choza de piedra y tepes por encima de la marea, donde se pusieron al dar de banda las naos para repararlas. Hay unas seis horas de luz, y la tinta he de llevarla en el sobaco. No veo un parroquiano desde hace siete meses. Si alguien desea saber cuál es la cosa más inútil del mundo, puedo decirle que un barril de cascabeles en un país donde no hay nadie.

      A lo de la choza he sumado lo que se salvó de la parte que iba en la Golondrina, que los hombres trajeron a cuestas por las peñas. Yo no se lo pedí. Tantas veces les habían dicho que estas cajas eran el fin del viaje, que las sacaron de la resaca antes que sus propios jergones, y uno anduvo once días con una caja de peines. Cuando me la dejó delante no se me ocurrió otra cosa que decirle que le daría un recibo.

      El frío ha hecho menos daño que el calor, y por lo menos ha parado la polilla. El vidrio ha padecido, y al peltre le ha salido una especie de costra gris. Cada día me dan un hombre distinto para abrir los bultos, servicio muy solicitado por hacerse al abrigo del viento. Vamos despacio, y les dejo manosear las cosas más de lo necesario. El resultado es el que sigue.

      {register}

      Llego al asunto por el que me han puesto motes. A primeros de junio una diputación pidió que el paño se repartiese a la gente, que hace la guardia vestida de costales. Me negué. Dije que no era mío; que sin él llegaríamos a las islas como mendigos y volveríamos de vacío, y todo lo sufrido hasta aquí habría sido en balde. Creo que es exacto. Lo he repasado muchísimas veces, de noche, tendido sobre unas tres mil varas de la mejor lana, y no le encuentro el fallo.

      El nueve de este mes un mozo de la Garza amaneció muerto en su puesto, sentado. Aquel día fui al capitán general y le dije que, mirados más de cerca, buen número de mantas y todos los fardos bastos me parecían inútiles para la venta. Preguntó si lo pondría por escrito. Dije que sí. Dijo que llevaba unas semanas con la esperanza de que se estuviesen echando a perder. Se han entregado en préstamo, un corte por cada dos hombres, para devolverlos al llegar a latitudes templadas.

      El efecto es singular. Toda la compañía anda ahora de grana y amarillo, con bonetes colorados, en medio de esta desolación, como un colegio de cardenales cogiendo mejillones. Se les ve de muy lejos, lo que ya ha salvado a dos que se perdieron en la nieve. Les he rogado que no corten las piezas ni se sienten con ellas más de lo preciso. Sé muy bien lo que me devolverán, y he empezado a pensar cómo presentárselo al comprador como un acabado muy en boga en nuestra corte.

      Otros artículos han hallado usos que sus fabricantes no previeron. Las bacías sirven para derretir nieve, y los anzuelos, por una vez, para pescar. El papel va por dentro de las camisas. El cirujano me pidió un espejo, para arrimarlo a los labios de los casos dudosos, y se ha quedado con él. Presté otro a uno que quería arreglarse la barba, pero se miró un momento y me lo trajo, y desde entonces me parece mejor decir que están todos embalados en el fondo.

      Un zorro viene de noche a la choza y se ha comido las correas de dos fardos. Pensaba ponerle un lazo, pero es la única criatura de esta costa que ha mostrado algún interés por el surtido, y no he tenido corazón para ello.

      Las arcas soldadas no las he tocado ni las tocaré, salvo en el último extremo. Con ellas compraremos la carga, si hay estrecho y si hay islas. Es parte de mi obligación creerlo, y hallo que ayuda seguir poniendo precios a las cosas. Ayer marqué un candado en doce libras de clavo, y el hombre que estaba conmigo me preguntó cómo es el árbol; y se lo conté, bastante por extenso, aunque nunca he visto ninguno, y los dos entramos bastante en calor.
- role: routine
  kind: {en: inventory, es: inventario}
  date: 1533-02-09
  days: 12
  register: goods
  title: {en: "Choosing presents for the court of Tamarán", es: "Elección de presentes para la corte de Tamarán"}
  summary:
    en: A gentleman of the fleet searches the cases for gifts and learns the etiquette of giving them.
    es: Un hidalgo de la armada rebusca regalos en las cajas y aprende la etiqueta de ofrecerlos.
  text:
    en: |
      As I was for two years a page in the household of a duchess, and am the only gentleman still able to kneel and get up again, I have been given the ordering of the presents that must be made before any treaty can be talked of. The late captain-general charged me with it on the day before he took to his bed. I supposed that it would be a matter of handing a robe to a savage. I have now had three interviews with the ruler's master of ceremonies, and I have not felt so rustic since I first came up from the country with straw in my hair.

      It appears that there are at this court five degrees of persons who must be given something, and two who must be offered something and will refuse. No one may receive the same as anyone above him, or anything that could be mistaken for it in a poor light. Yellow is for the ruler alone. Nothing may be given in fours, or with the left hand, or with a point towards the recipient. The ruler's mother has no rank whatever and holds no office, and I was advised that if I got her present wrong we might as well weigh anchor.

      The chest that was packed at home for kings will do for the Datu himself, but for the other sixty-three I have had to go to the common stock. The factor gave me the keys and a succession of seamen, and we have been through the holds case by case, looking for whatever has come through the voyage in a state to be seen by a person of quality. I noted everything as it was opened, good or bad, so as not to have to go down there twice.

      {register}

      Much can be done by presentation. We have had the brass scoured with sand and lime juice, and the linen washed in the stream and bleached on bushes. A thing that is spotted on one side has been folded. I have learnt that a dozen needles, which would be an insult in a paper, become a compliment when stuck in a piece of velvet and carried by a child under an umbrella. Everything goes up on trays, one article to a tray, and as we have only nine trays the bearers have to run round behind the palace and join the end of the procession again.

      The first delivery was made on Thursday. Nobody looked at anything. I was mortified, until the interpreter told me that it would be thought greedy, and that each piece had been taken behind a screen and valued to a hair before we were out of the gate. For the mother I had chosen, after a night without sleep, not the coral but a pair of spectacles that belonged to our dead master gunner. She sent no message. But I hear that she has been going round the palace looking closely at things, and that two servants have been dismissed.

      Next day came the return. I had not been warned that every gift is answered, and with a little more, so as to leave the other party at a disadvantage. We received rice, fowls, a bed, a dagger with a waved blade and two dead birds of such beauty that the men took off their caps. I saw that we could not let it rest there and sent up a kettle. They sent a buffalo. The factor has now forbidden me to reply, saying that he has known houses ruined by this kind of thing, and that we must have the courage to lose.

      One thing was sent that was not part of the contest. On the evening of the day we buried the captain-general, a servant came down alone, with no umbrella, and left at the landing place a length of plain white cotton and a dish of cooked rice. I asked the master of ceremonies what degree of present this was and what I ought to return. He looked at me with some surprise, and said that it was not a present; it was what one sends to a house where somebody has died, because they will not have thought about supper.

      There remain to be provided for the harbour master, who has let it be known that he is fond of everything, and the uncles, who are to have a basin each, of sizes that I have graded with a piece of string. What I have not taken has been nailed up again and is at the factor's disposal. I ask that it be recorded that I have used my own lace to trim the cushion, and that it was the last I had; and that if a second embassy is ever sent to these parts it should bring fewer crossbows and a great many more trays.
    es: |
      Como fui dos años paje en casa de una duquesa, y soy el único hidalgo que todavía puede arrodillarse y volverse a levantar, me han encomendado los presentes que han de hacerse antes de poder hablar de concierto. El difunto capitán general me lo encargó la víspera de caer en cama. Supuse que sería cosa de alargarle una ropa a un salvaje. Llevo tres entrevistas con el maestro de ceremonias del rey, y no me sentía tan rústico desde que llegué de la aldea con paja en el pelo.

      Resulta que hay en esta corte cinco grados de personas a quienes se ha de dar algo, y dos a quienes se ha de ofrecer y lo rehusarán. Nadie puede recibir lo mismo que un superior, ni cosa que con poca luz pudiera confundirse. El amarillo es solo del rey. Nada se da de cuatro en cuatro, ni con la izquierda, ni con la punta hacia quien lo recibe. La madre del rey no tiene rango alguno ni ejerce cargo, y me advirtieron que si erraba su regalo ya podíamos levar anclas.

      El arca que se preparó en casa para reyes servirá para el Datu, pero para los otros sesenta y tres he tenido que acudir al surtido común. El factor me dio las llaves y una sucesión de marineros, y hemos recorrido las bodegas caja por caja, buscando lo que haya salido del viaje en estado de ser visto por persona de calidad. Lo anoté todo según se abría, bueno o malo, por no tener que bajar allí dos veces.

      {register}

      Mucho puede la presentación. Hemos hecho fregar el latón con arena y zumo de lima, y lavar el lienzo en el arroyo y blanquearlo sobre las matas. Lo que está manchado por un lado se ha doblado. He aprendido que una docena de agujas, que en un papel serían un insulto, se vuelven cumplido clavadas en un trozo de terciopelo y llevadas por un niño bajo un quitasol. Todo sube en bandejas, una cosa en cada una, y como solo tenemos nueve, los portadores han de dar la vuelta corriendo por detrás del palacio y ponerse otra vez a la cola.

      La primera entrega se hizo el jueves. Nadie miró nada. Quedé corrido, hasta que el intérprete me dijo que se tendría por codicia, y que cada pieza había pasado tras un biombo y estaba tasada al pelo antes de que saliésemos por la puerta. Para la madre escogí, tras una noche en vela, no el coral, sino unos anteojos que fueron de nuestro difunto condestable. No mandó recado. Pero oigo que anda por el palacio mirando las cosas muy de cerca, y que han despedido a dos criados.

      Al otro día vino la correspondencia. No me habían avisado de que todo regalo se contesta, y con algo más, para dejar en desventaja a la otra parte. Recibimos arroz, gallinas, una cama, una daga de hoja ondulada y dos pájaros muertos de tal hermosura que la gente se quitó el bonete. Vi que no podíamos dejarlo así y mandé un caldero. Mandaron un búfalo. El factor me ha prohibido replicar, diciendo que ha visto arruinarse casas por estas cosas y que hemos de tener el valor de perder.

      Una cosa enviaron que no entraba en la porfía. La tarde del día en que enterramos al capitán general bajó un criado solo, sin quitasol, y dejó en el embarcadero un corte de algodón blanco y liso y una fuente de arroz cocido. Pregunté al maestro de ceremonias qué grado de presente era aquel y con qué debía corresponder. Me miró con cierta sorpresa y dijo que no era un presente; era lo que se manda a una casa donde ha muerto alguien, porque no habrán pensado en la cena.

      Faltan por atender el jefe del puerto, que ha hecho saber que es aficionado a todo, y los tíos, que tendrán una bacía cada uno, de tamaños que he graduado con un cordel. Lo que no he tomado se ha vuelto a clavar y queda a disposición del factor. Pido que conste que he gastado mis propios encajes en guarnecer el cojín, y que eran los últimos que tenía; y que si alguna vez se envía segunda embajada a estas partes, traiga menos ballestas y muchísimas más bandejas.
