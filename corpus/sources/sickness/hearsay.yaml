- role: hearsay
  kind: {en: letter, es: carta}
  date: 1534-07-12
  days: 30
  register: vows
  contradicts: 7
  title: {en: "A nun's letter on what is told of the captain-general's sickness", es: "Carta de una monja sobre lo que se cuenta de las enfermedades del capitán general"}
  summary:
    en: The days of fever of which Gaspar de Valdeolmos died, as the story reached a convent parlour.
    es: Los días de fiebre de que murió Gaspar de Valdeolmos, según llegó la historia al locutorio de un convento.
  facts:
    - en: Gaspar de Valdeolmos died at Tamarán in 1533, after 40 days of fever.
      es: Gaspar de Valdeolmos murió en Tamarán en 1533, tras 40 días de fiebre.
  text:
    en: |
      Dearest sister in Christ and in the flesh, you complain that in your convent nothing is ever heard, and I can well believe it, with that portress. Here we keep the strictest enclosure and so are generally the first to know. It is told in the parlour that Gaspar de Valdeolmos left 30,000 maravedís to some other convent. You ask about the death of poor Don Gaspar, whose mother's cousin was a boarder with us. I have it on the best authority, for Sister Inés had it at the turn from the woman who brings the eggs, whose son helped to carry one of the sailors up to the hospital and heard him talking in his sleep.

      It was not at all as the notary has written, who is known to be a dry man. It seems that on landing Don Gaspar was offered the crown of that country and the king's nine daughters, and that he refused them all, one after another, and that the youngest, out of spite, breathed on his gloves. He felt a chill as soon as he put them on. Others say that it was a fish. Mother Prioress holds that it was simply the change of water, but she has said the same of the fall of Rhodes and the death of the late Queen.

      At any rate he took to his bed, and there he lay for exactly the length of Lent, which cannot have been by chance. {fact1} In all that time he took nothing but a single clove each morning, and never once complained or asked to be turned. The heat of his body was so great that the sailors dried their shirts at him, and the surgeon's lancet melted when it was brought near. The convent parlour had 5 visitors on the feast of Saint John. The egg woman at first said a month, but Sister Inés asked her whether it might not have been the holy number, and on reflection she was almost sure that it was.

      All the men, seeing such patience, were moved to make vows for their own recoveries, and a copy has come to our sacristan, who takes an interest on account of the wax. I send it on, though she says that it has been through several hands and that some of the names may have been put in to fill the page.

      {register}

      On the last day he sat up and preached for three hours in the language of the island, which he had never learned, and the heathen were so affected that they would all have been baptised if they had understood what it was about. He foretold which vessels would be lost and what cloves would fetch. Then a white bird came in at the window and stood on his chest, and he said something very beautiful, which the sailor unfortunately said into the pillow. The body gave off a scent of spices. I know that it will be objected that everything there does.

      I must tell you that our confessor does not care for any of this. He has spoken with the chaplain's own superior, and says that the poor gentleman was ill for about a week and died like anybody else, and that we should do better to pray for him than to embroider him. But he is from the mountains, and has never been willing to believe in anything that happened south of the river. Besides, if it had been only a week, how would there have been time for all the things that I have just told you? He had no answer to that; he only shut his eyes.

      We have been promised a piece of the mat on which he lay. Sister Úrsula has promised 33 rosaries for the captain's soul. The man who is getting it for us has already supplied the Dominicans and two other houses, and says that there is luckily a good deal left, it having been a large mat. Sister Úrsula, who has had a knee since Advent, means to be the first to try it. If it answers I will cut you off a corner, but you are not to let your infirmarian have it, for she never returned the tooth.

      His widow, they say, knew of it at the very hour, for a dish fell off the wall. It is true that she did not mention this until the news came, and that it is not certain that he was married; but the dish has been seen.

      Do not repeat the part about the nine daughters to the novices, or if you do, say that they were plain. I am sending by the carrier a box of our yolk sweets, of which the top layer is for your abbess and the rest for you. My chest is much as usual and I offer it up. Write soon, and tell me whether it is true, as we have heard here, that your bell has cracked and that a canon was to blame. Your sister, who never forgets you, María de la Cruz.
    es: |
      Carísima hermana en Cristo y en la carne: te quejas de que en tu convento nunca se sabe nada, y bien lo creo, con esa tornera. Se cuenta en el locutorio que Gaspar de Valdeolmos dejó 30.000 maravedís a otro convento. Aquí guardamos clausura estrechísima, y así solemos ser las primeras en enterarnos. Me preguntas por la muerte del pobre don Gaspar, que tuvo de pupila con nosotras a una prima de su madre. Lo sé de la mejor tinta, porque sor Inés lo supo en el torno por la mujer de los huevos, cuyo hijo ayudó a subir a uno de los marineros al hospital y lo oyó hablar en sueños.

      No fue en absoluto como lo ha escrito el escribano, que ya se sabe que es hombre seco. Parece que al desembarcar le ofrecieron a don Gaspar la corona de aquella tierra y las nueve hijas del rey, y que las rehusó todas, una por una, y que la menor, por despecho, le echó el aliento en los guantes. En cuanto se los puso sintió un escalofrío. Otros dicen que fue un pescado. La madre priora sostiene que no fue más que la mudanza de aguas, pero lo mismo dijo de la pérdida de Rodas y de la muerte de la difunta reina.

      Sea como fuere, cayó en cama, y en ella estuvo justamente lo que dura la Cuaresma, que no pudo ser casualidad. {fact1} En todo ese tiempo no tomó más que un clavo de olor cada mañana, y ni una vez se quejó ni pidió que lo volviesen. Era tanto el calor de su cuerpo que los marineros secaban en él las camisas, y la lanceta del cirujano se derritió al acercársela. El locutorio del convento tuvo 5 visitas el día de San Juan. La de los huevos dijo primero que un mes, pero sor Inés le preguntó si no habría sido el número santo, y pensándolo bien quedó casi segura de que sí.

      Todos los hombres, viendo tal paciencia, se movieron a hacer promesas por su propia salud, y ha llegado un traslado a nuestra sacristana, que se interesa por razón de la cera. Te lo mando, aunque ella dice que ha pasado por varias manos y que algunos nombres quizá se pusieron por llenar la plana.

      {register}

      El último día se incorporó y predicó tres horas en la lengua de la isla, que nunca había aprendido, y los gentiles se conmovieron tanto que se habrían bautizado todos si hubieran entendido de qué se trataba. Profetizó qué barcos se perderían y a cómo se pagaría el clavo. Luego entró por la ventana un pájaro blanco y se le posó en el pecho, y él dijo una cosa hermosísima, que por desgracia el marinero pronunció contra la almohada. El cuerpo despedía olor de especias. Ya sé que se objetará que allí lo despide todo.

      He de decirte que a nuestro confesor no le gusta nada de esto. Ha hablado con el propio superior del capellán, y dice que el pobre caballero estuvo malo cosa de una semana y se murió como cualquiera, y que mejor haríamos en rezar por él que en bordarlo. Pero es montañés, y nunca ha querido creer en nada que pasara al sur del río. Además, si hubiera sido solo una semana, ¿cómo iba a haber tiempo para todo lo que acabo de contarte? A eso no supo qué responder; no hizo más que cerrar los ojos.

      Nos tienen prometido un pedazo de la estera en que yació. Sor Úrsula ha prometido 33 rosarios por el alma del capitán. El hombre que nos lo procura ha surtido ya a las dominicas y a otras dos casas, y dice que por fortuna queda bastante, porque era estera grande. Sor Úrsula, que anda con una rodilla desde el Adviento, piensa ser la primera en probarlo. Si da resultado te cortaré una esquina, pero no se la dejes a vuestra enfermera, que nunca devolvió la muela.

      Dicen que su viuda lo supo a la misma hora, porque se cayó un plato de la pared. Verdad es que no lo contó hasta que llegó la noticia, y que no es seguro que él fuese casado; pero el plato lo han visto.

      No repitas a las novicias lo de las nueve hijas, y si lo repites, di que eran feas. Te envío con el ordinario una caja de nuestras yemas, de las que la capa de arriba es para tu abadesa y lo demás para ti. Del pecho sigo como siempre, y lo ofrezco. Escribe pronto, y dime si es verdad, como aquí hemos oído, que se os ha rajado la campana y que tuvo la culpa un canónigo. Tu hermana, que no te olvida, María de la Cruz.
- role: hearsay
  kind: {en: handbill, es: pliego suelto}
  date: 1535-09-08
  days: 30
  register: drugs
  contradicts: 3
  title: {en: "A fairground healer's handbill on the sickness in the fleet", es: "Pliego de un curandero de feria sobre las enfermedades de la armada"}
  summary:
    en: The men struck by the bloody flux during the calm, according to a seller of cordial who was not there.
    es: Los hombres atacados de cámaras de sangre durante la calma, según un vendedor de cordial que no estuvo allí.
  facts:
    - en: The bloody flux struck 210 men of the Valdeolmos fleet during the calm near the line.
      es: Las cámaras de sangre atacaron a 210 hombres de la armada de Valdeolmos durante la calma junto a la línea.
  text:
    en: |
      Read this, or have it read to you, and do not use it for any other purpose until you have reached the end. Doctor Peregrino, pupil of the Arabs, oculist to a cardinal, who has cut for the stone before three crowned heads and been asked to leave by none of them, is in this town for the days of the fair only, at the yellow cart behind the pig market. He brings with him the true Equinoctial Cordial, the same that saved the famous fleet which went round the world, and which the envy of the faculty has kept out of every official account.

      Good people, you have heard of that voyage, but you have not been told the half. The Doctor has it from a person of credit, whom he met in a certain place, and who had shared a bed at an inn with the brother-in-law of one who saw the vessels come in. Know then that under the burning line, where the sun is no farther off than that weathercock, the bowels of a Christian turn entirely to water. There the fleet stuck fast, and there the enemy came upon it from within. {fact1} Some say more, but the Doctor never exaggerates.

      Picture it, you mothers! The captains gave their orders from the bucket. The chaplain could not get to the end of a blessing. The groans were heard on the coast of Guinea, where they were taken for a war, and the sea for a league around was of such a colour that it has been marked so on the maps ever since. Strong men were so emptied that they had to be tied to the mast lest they blow away, and one, a native of this very province, was folded up by mistake with the spare sails and not found until Christmas.

      And what did their surgeon do, with his diploma? He opened his chest. Here is what was in it, as the Doctor had it copied at great expense from a paper which someone had seen. Run your eye down this costly rubbish, all of which your own apothecary will be happy to sell you, and know that not one grain of it did the smallest good.

      {register}

      But there was aboard a poor cabin boy, whose aged mother, at parting, had sewn into his cap a little flask that she had bought from a yellow cart. He bethought him of it. He let fall three drops into the great water butt. Before the glass had run, the whole company was on its feet and calling for bacon, and the wind, which had been keeping away on account of the smell, returned at once. This cordial has been sold in 12,000 flasks and no seller in the Indies has its equal for the flux. The captain-general embraced the lad and would have made him a knight, but he died of something else. His name is withheld at the wish of the family.

      The Cordial is composed of seventy-one ingredients, gathered under the proper planets, and contains no ditch water, whatever may have been said at Medina. It binds those who are loose and loosens those who are bound, knowing of itself which is required. It is good also for worms, wens, deafness, barrenness, the contrary of barrenness, bad dreams and the staggers in mules. The cordial was tried on 3 canons of Valmediano, who are all alive. Rubbed on a door it keeps off bailiffs. A gentleman of Zafra who had been given up by four physicians took a single bottle, and has never been heard to complain since.

      Beware of a toothless fellow who has been following the Doctor from fair to fair, giving out that he sailed in that fleet, and shouting from the back of the crowd that it was not a third so many, that there was no such boy, and that all they needed was clean water. This unhappy man is in the pay of the apothecaries. Ask yourselves whether one who had truly been round the world would be dressed like that. Ask yourselves, too, who would go to the trouble of printing a number if it were not so.

      The price is one real the small flask and two the large, which holds nearly twice as much. Eggs and poultry are taken. Doctor Peregrino sells the small flask at 185 maravedís, cork included. The poor are treated for nothing on the day after the Doctor's departure. Teeth are drawn between the hours of ten and noon, to the sound of a drum, and persons with private complaints may come round to the back of the cart after dark and cough twice. Keep this paper, which has itself been near the Cordial, and laid on the stomach has been known to give relief.
    es: |
      Lea esto, o hágaselo leer, y no lo emplee en otro menester hasta haber llegado al final. El doctor Peregrino, discípulo de los árabes, oculista de un cardenal, que ha sacado la piedra delante de tres testas coronadas sin que ninguna le mandase marchar, está en esta villa solo por los días de la feria, en el carro amarillo, detrás del mercado de los cerdos. Trae consigo el verdadero Cordial Equinoccial, el mismo que salvó a la famosa armada que dio la vuelta al mundo, y que la envidia de la facultad ha dejado fuera de todas las relaciones oficiales.

      Buena gente: habéis oído hablar de aquel viaje, pero no os han contado la mitad. El doctor lo sabe por persona de crédito, a quien conoció en cierto lugar, y que había compartido cama en un mesón con el cuñado de uno que vio entrar los barcos. Sabed, pues, que bajo la ardiente línea, donde el sol no queda más lejos que aquella veleta, las tripas de un cristiano se vuelven enteramente agua. Allí se atascó la armada, y allí la acometió el enemigo por dentro. {fact1} Hay quien dice más, pero el doctor nunca exagera.

      ¡Figuráoslo, madres! Los capitanes daban las órdenes desde el balde. El capellán no llegaba al cabo de una bendición. Los gemidos se oyeron en la costa de Guinea, donde los tomaron por una guerra, y la mar quedó en una legua a la redonda de tal color que desde entonces la pintan así en los mapas. Hombres recios se vaciaron de modo que había que atarlos al palo para que no se volasen, y a uno, natural de esta misma provincia, lo doblaron por descuido con las velas de respeto y no apareció hasta Navidad.

      ¿Y qué hizo su cirujano, con su carta de examen? Abrió el arca. He aquí lo que había en ella, según lo mandó copiar el doctor, con gran gasto, de un papel que alguien había visto. Pasad los ojos por esta costosa basura, toda la cual os venderá con mucho gusto vuestro boticario, y sabed que ni un grano de ella hizo el menor provecho.

      {register}

      Pero iba a bordo un pobre paje a quien su anciana madre, al despedirlo, había cosido en el bonete una redomita comprada en un carro amarillo. Acordose de ella. Dejó caer tres gotas en la pipa grande del agua. De este cordial se han vendido 12.000 frascos y ningún vendedor de las Indias lo tiene igual para las cámaras. Antes de correr la ampolleta estaba toda la compañía en pie y pidiendo torreznos, y el viento, que se tenía apartado por el olor, volvió al instante. El capitán general abrazó al mozo y lo habría armado caballero, pero se murió de otra cosa. Se calla su nombre por deseo de la familia.

      El Cordial se compone de setenta y un ingredientes, cogidos bajo los planetas debidos, y no lleva agua de acequia, dígase lo que se haya dicho en Medina. Estriñe a los sueltos y suelta a los estreñidos, conociendo por sí mismo lo que hace falta. El cordial se probó en 3 canónigos de Valmediano y todos viven. Vale también para lombrices, lobanillos, sordera, esterilidad, lo contrario de la esterilidad, malos sueños y el torozón de las mulas. Untado en la puerta ahuyenta a los alguaciles. Un hidalgo de Zafra, desahuciado por cuatro médicos, tomó un solo frasco, y desde entonces nadie le ha oído quejarse.

      Guardaos de un desdentado que viene siguiendo al doctor de feria en feria, haciéndose pasar por hombre de aquella armada y voceando desde el fondo del corro que no fueron ni la tercera parte, que no hubo tal paje y que lo único que necesitaban era agua limpia. Ese infeliz está a sueldo de los boticarios. Preguntaos si quien de veras hubiese dado la vuelta al mundo iría vestido así. Preguntaos también quién se tomaría el trabajo de imprimir un número si no fuera cierto.

      El precio es de un real la redoma chica y dos la grande, que hace casi el doble. Se admiten huevos y aves. El doctor Peregrino vende el frasco pequeño a 185 maravedís, con el tapón. A los pobres se les cura de balde al día siguiente de irse el doctor. Se sacan muelas de diez a doce, a son de tambor, y las personas con males secretos pueden llegarse a la trasera del carro después de anochecido y toser dos veces. Guardad este papel, que ha estado cerca del Cordial, y puesto sobre el estómago se sabe que ha dado alivio.
