#include <iostream>
using namespace std;
int gear[4][8];
int signal[4];
void rot(int g,int d){
    int tmp[8];
    for(int i=0;i<7;i++) tmp[(i+d+8)%8]=gear[g][i];
    tmp[(7+d)%8]=0;
    for(int i=0;i<8;i++) gear[g][i]=tmp[i];
}
int main(){
    for(int i=0;i<4;i++)for(int j=0;j<8;j++){char c;cin>>c;gear[i][j]=c-'0';}
    int k;cin>>k;
    while(k--){
        int g,d;cin>>g>>d;g--;
        for(int i=0;i<4;i++)signal[i]=0;
        signal[g]=d;
        for(int i=g;i<3&&gear[i][2]!=gear[i+1][6];i++)signal[i+1]=-signal[i];
        for(int i=g;i>0&&gear[i][6]!=gear[i-1][2];i--)signal[i-1]=-signal[i];
        for(int i=0;i<4;i++)if(signal[i])rot(i,signal[i]);
    }
    cout<<gear[0][0]+2*gear[1][0]+4*gear[2][0]+8*gear[3][0];
}
