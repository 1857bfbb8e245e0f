import factory

print(factory.__version__)


class BaseFactory(factory.django.DjangoModelFactory):
    class Meta:
        abstract = True

    title = factory.Sequence(lambda n: "post %d" % n)
